#include <harness/plain_file.hpp>
#include <harness/posix.hpp>
#include <harness/steps.hpp>
#include <potentia/io/read.hpp>
#include <potentia/rank/variants.hpp>
#include <potentia/requirements/variants.hpp>

#include <algorithm>
#include <iostream>

namespace potentia::harness {
namespace {

struct Plain {
    generate::Instance instance;
    /// What the problem has that the plain format cannot hold, if anything.
    std::string obstacle = {};
};

template <class Values>
bool all_are(const Values& values, int wanted) {
    return std::ranges::all_of(values, [&](const auto& value) { return value == wanted; });
}

// Each to_plain() binds every member, so a new one does not compile until it is dealt with here.

Plain to_plain(rank::Problem&& problem) {
    auto& [graph, weights, minlens, ignored, groups, bounds, max_height] = problem;
    std::string obstacle;
    if (!all_are(minlens, 1)) {
        obstacle = "minlens";
    } else if (std::find(ignored.begin(), ignored.end(), true) != ignored.end()) {
        obstacle = "arcs that constrain nothing";
    } else if (!groups.empty()) {
        obstacle = "groups";
    } else if (!bounds.empty() || max_height) {
        obstacle = "bounds";
    }
    return {{std::move(graph), std::move(weights)}, obstacle};
}

Plain to_plain(periods::Problem&& problem) {
    auto& [graph, durations] = problem;
    return {{std::move(graph), std::move(durations)}};
}

Plain to_plain(requirements::Problem&& problem) {
    auto& [graph, quantities, demand, yields, scrap, stock, stop_at, prices, where_used,
           whole_batches, allow_cycles] = problem;
    const auto product = static_cast<Vertex>(std::ranges::find(demand, 1) - demand.begin());
    const Vertex last = graph.vertex_count - 1;
    std::string obstacle;
    if (!all_are(yields, 1)) {
        obstacle = "yields";
    } else if (!all_are(scrap, 0)) {
        obstacle = "scrap";
    } else if (!all_are(stock, 0) || !stop_at.empty() || !prices.empty() || where_used ||
               whole_batches || allow_cycles) {
        obstacle = "the options of a plan";
    } else if (product > last || std::ranges::count(demand, 0) != last) {
        obstacle = "a demand other than one unit of one product";
    } else {
        const auto swapped = [&](Vertex item) {
            return item == product ? last : item == last ? product : item;
        };
        for (Ends& arc : graph.arcs) {
            arc = {swapped(arc.from), swapped(arc.to)};
        }
    }
    return {{std::move(graph), std::move(quantities)}, obstacle};
}

// A cycle is reported here, in linear time, while the file's own names and lines are known.

void refuse_cycles(const rank::Problem& problem) {
    if (problem.groups.empty() && problem.bounds.empty() && !problem.max_height) {
        solve(problem, {.variant = "longest-path"});
    }
}

void refuse_cycles(const requirements::Problem& problem) {
    solve(problem);
}

void refuse_cycles(const periods::Problem& /*problem*/) {}

template <class Problem>
Plain load(const std::string& path) {
    auto input = io::read<Problem>(io::read_source(path));
    input.origin.locating([&] { refuse_cycles(input.problem); });
    return to_plain(std::move(input.problem));
}

Plain load(const std::string& problem, const std::string& path) {
    Plain plain = problem == "rank"      ? load<rank::Problem>(path)
                  : problem == "periods" ? load<periods::Problem>(path)
                                         : load<requirements::Problem>(path);
    if (!std::ranges::all_of(plain.instance.values, &Number::is_integer)) {
        plain.obstacle = "fractions";
    } else if (plain.instance.graph.vertex_count == 0) {
        plain.obstacle = "a graph without vertices";
    }
    return plain;
}

}  // namespace

void prepare(const Command& arguments) {
    const std::string& problem = arguments.at(0);
    Plain plain;
    if (arguments.at(1) == "file") {
        plain = load(problem, arguments.at(2));
        if (arguments.size() > 3) {
            generate::shuffle(plain.instance, std::stoull(arguments[3]));
        }
    } else if (const generate::Family* family = generate::find_family(arguments.at(2))) {
        plain.instance = generate::make(*family, static_cast<Vertex>(std::stoul(arguments.at(3))),
                                        std::stoull(arguments.at(4)));
    }
    std::cerr << "vertices: " << plain.instance.graph.vertex_count
              << "\narcs: " << plain.instance.graph.arc_count() << '\n';
    if (plain.obstacle.empty()) {
        write_plain(std::cout, plain.instance, problem);
        require(std::cout.flush().good(), "cannot write the dataset's plain copy");
    } else {
        std::cerr << "obstacle: " << plain.obstacle << '\n';
    }
}

}  // namespace potentia::harness
