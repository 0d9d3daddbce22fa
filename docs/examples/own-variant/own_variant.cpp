// own-variant FILE  ranks the file by a heuristic of its own, written on a BGL graph, and has the
// library prove the answer feasible before it is printed.

#include <potentia/rank/constraints.hpp>
#include <potentia/rank/solve.hpp>
#include <potentia/task/task.hpp>

#include <boost/graph/topological_sort.hpp>

#include <iostream>

namespace rank = potentia::rank;

/// Puts every vertex as high as it can go.
rank::Solution highest_path(const rank::Problem& problem, const potentia::Options& /*options*/) {
    if (!constraints(problem).empty() || std::ranges::count(problem.ignored, true) > 0) {
        throw potentia::UnsupportedError(
            "highest-path takes arcs only; the variant auto takes any");
    }
    const rank::Graph graph = make_graph(problem);
    std::vector<std::size_t> tails_first(num_vertices(graph));
    boost::topological_sort(graph, tails_first.rbegin());

    std::vector<rank::Rank> depths(num_vertices(graph));
    for (const auto tail : tails_first) {
        for (const auto arc : boost::make_iterator_range(out_edges(tail, graph))) {
            rank::Rank& depth = depths[target(arc, graph)];
            depth = std::max(depth, depths[tail] + graph[arc].minlen);
        }
    }
    rank::Solution solution;
    const rank::Rank height = std::ranges::max(depths);
    for (const rank::Rank depth : depths) {
        solution.ranks.push_back(height - depth);
    }
    solution.objective = cost(problem, solution.ranks);
    solution.optimal = false;
    return solution;
}

int main(int argc, char** argv) try {
    const auto kind = potentia::task::rank_kind(
        {{.name = "highest-path", .summary = "all high", .run = highest_path, .exact = false}});
    const auto task = kind.load({argc > 1 ? argv[1] : "-"});
    task->write(std::cout, potentia::io::OutputFormat::csv, task->solve({"highest-path"}));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
