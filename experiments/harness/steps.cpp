#include <harness/steps.hpp>

#include <harness/posix.hpp>
#include <harness/record.hpp>
#include <potentia/difference/solve.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <numeric>
#include <sstream>

namespace potentia::harness {
namespace {

using io::Verdict;

void write_system(const difference::Problem& system) {
    std::cout << "system " << system.supply.size() << ' ' << system.rows.size() << '\n';
    for (const Number& supply : system.supply) {
        std::cout << supply << '\n';
    }
    for (const auto& [tail, head, gap] : system.rows) {
        std::cout << fmt::format("{} {} {}\n", tail + 1, head + 1, gap);
    }
}

/// A peer's ranks may start anywhere. These start at 0. Empty unless all are whole numbers.
std::vector<Number> shifted_ranks(const std::string& answer) {
    std::vector<Number> ranks;
    std::istringstream words(answer);
    for (std::string word; words >> word;) {
        const std::optional<Number> rank = Number::parse(word);
        if (!rank || !rank->is_integer()) {
            return {};
        }
        ranks.push_back(*rank);
    }
    const Number lowest = ranks.empty() ? 0 : std::ranges::min(ranks);
    for (Number& rank : ranks) {
        rank -= lowest;
    }
    return ranks;
}

Verdict verify_system(const task::Task& task, const std::vector<Number>& ranks) {
    const difference::Problem system = task.plain_copy().system.value();
    const auto fits = [](const Number& rank) { return rank.to_int64().has_value(); };
    if (ranks.size() != system.supply.size() || !std::ranges::all_of(ranks, fits)) {
        return {Verdict::Status::wrong,
                fmt::format("the answer must be {} whole numbers of at most 64 bits",
                            system.supply.size())};
    }
    difference::Solution claim{.optimal = false};
    for (const Number& rank : ranks) {
        claim.ranks.push_back(*rank.to_int64());
    }
    claim.objective =
        std::inner_product(ranks.begin(), ranks.end(), system.supply.begin(), Number());
    if (const auto flaw = check(system, claim)) {
        return {Verdict::Status::wrong, flaw->message};
    }
    // The supplies are whole, so this figure is exact.
    const auto figures = task.solve().figures;
    const auto figure = std::ranges::find(figures, "objective", [](auto& it) { return it.first; });
    const Number best = Number::parse(figure->second).value();
    return {claim.objective == best ? Verdict::Status::correct : Verdict::Status::suboptimal, "",
            claim.objective, best};
}

Verdict verdict_of(const Step& step) {
    const std::string& form = step.operands.at(0);
    const auto task = step.kind.load({step.operands.at(1), step.settings});
    io::Source answer{"answer", io::read_bytes(step.operands.at(2)).text};
    if (form == "system") {
        return verify_system(*task, shifted_ranks(answer.text));
    }
    if (form == "plain" && step.kind.is_shiftable) {
        std::string shifted;
        for (const Number& rank : shifted_ranks(answer.text)) {
            shifted += rank.str() + '\n';
        }
        answer.text = shifted.empty() ? answer.text : shifted;
    }
    try {
        return task->verify(answer);
    } catch (const io::InputError& error) {
        if (error.file() != answer.name) {
            throw;
        }
        return {Verdict::Status::wrong, error.what()};
    }
}

}  // namespace

void prepare(const Step& step) {
    const Command& operands = step.operands;
    task::PlainCopy plain;
    if (operands.at(0) == "file") {
        plain = step.kind.load({operands.at(1), step.settings})->plain_copy();
        if (operands.size() > 2) {
            generate::shuffle(plain.instance, std::stoull(operands[2]));
        }
    } else if (const generate::Family* family = generate::find_family(operands.at(1))) {
        plain.instance = generate::make(*family, static_cast<Vertex>(std::stoul(operands.at(2))),
                                        std::stoull(operands.at(3)));
    }
    std::cerr << "vertices: " << plain.instance.graph.vertex_count
              << "\narcs: " << plain.instance.graph.arc_count() << '\n';
    if (plain.obstacle.empty()) {
        step.kind.write_plain(std::cout, plain.instance);
    } else {
        std::cerr << "obstacle: " << plain.obstacle << '\n';
        if (plain.system && std::ranges::all_of(plain.system->supply, &Number::is_integer)) {
            write_system(*plain.system);
        }
    }
    require(std::cout.flush().good(), "cannot write the dataset's copy");
}

void judge(const Step& step) {
    const auto [status, message, objective, optimum] = verdict_of(step);
    if (objective) {
        std::cerr << "objective: " << objective->decimal() << '\n';
    }
    // Under a limit on width an answer is correct if feasible, and `optimum` is a lower bound.
    const bool is_correct = status == Verdict::Status::correct;
    if (is_correct && objective == optimum) {
        std::cerr << "status: " << name(Status::ok) << '\n';
    } else if (status != Verdict::Status::wrong) {
        if (*optimum != 0) {
            std::cerr << "gap: " << ((*objective - *optimum) / *optimum).decimal() << '\n';
        }
        std::cerr << "message: feasible, but the "
                  << (is_correct ? "lower bound is " : "optimum is ") << optimum->decimal()
                  << "\nstatus: " << name(Status::suboptimal) << '\n';
    } else {
        std::cerr << "message: " << message << "\nstatus: " << name(Status::wrong) << '\n';
    }
}

}  // namespace potentia::harness
