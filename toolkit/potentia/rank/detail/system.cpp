#include <potentia/rank/detail/system.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/cycle.hpp>

#include <algorithm>

namespace potentia::rank::detail {
namespace {

/// Kahn's algorithm from the sinks upwards.
std::vector<Rank> longest_paths(const Digraph& graph, const std::vector<Row>& rows) {
    const auto into = potentia::detail::indices_by(graph.vertex_count, rows.size(),
                                                   [&](ArcIndex row) { return rows[row].head; });
    std::vector<ArcIndex> waiting(graph.vertex_count);
    for (const Row& row : rows) {
        ++waiting[row.tail];
    }
    std::vector<Vertex> order;
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        if (waiting[vertex] == 0) {
            order.push_back(vertex);
        }
    }
    std::vector<Rank> ranks(graph.vertex_count);
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const ArcIndex index : into[order[next]]) {
            const Row& row = rows[index];
            ranks[row.tail] = std::max(ranks[row.tail], ranks[row.head] + row.minlen);
            if (--waiting[row.tail] == 0) {
                order.push_back(row.tail);
            }
        }
    }
    if (order.size() < graph.vertex_count) {
        const std::vector<ArcIndex> cycle = potentia::detail::find_cycle(graph);
        throw CycleError("ranks need an acyclic graph, but there is the cycle " +
                             potentia::detail::walk_name(graph, cycle),
                         cycle);
    }
    return ranks;
}

Number common_denominator(const std::vector<Number>& weights) {
    Number scale = 1;
    for (const Number& weight : weights) {
        if (!weight.is_integer()) {
            scale *= (weight * scale).denominator();
        }
    }
    return scale;
}

}  // namespace

System make_system(const Problem& problem) {
    const Digraph& graph = problem.graph;
    System system;
    system.scale = common_denominator(problem.weights);
    system.supply.resize(graph.vertex_count);
    system.rows.reserve(graph.arc_count());
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [from, to] = graph.arcs[arc];
        const Number weight = problem.weights[arc] * system.scale;
        system.rows.push_back({from, to, problem.minlen(arc)});
        system.supply[from] += weight;
        system.supply[to] -= weight;
    }
    system.start = longest_paths(graph, system.rows);
    return system;
}

Solution make_solution(const Problem& problem, const System& system, Optimum optimum) {
    Solution solution;
    solution.ranks = std::move(optimum.ranks);
    solution.objective = cost(problem, solution.ranks);
    solution.flows = std::move(optimum.flows);
    for (Number& flow : solution.flows) {
        flow /= system.scale;
    }
    solution.counters = std::move(optimum.counters);
    return solution;
}

void require_at_most(Vertex most, const Problem& problem, std::string_view variant) {
    if (problem.graph.vertex_count > most) {
        throw UnsupportedError("the variant " + std::string(variant) + " takes at most " +
                               std::to_string(most) + " vertices and this graph has " +
                               std::to_string(problem.graph.vertex_count) +
                               "; the variant auto takes any size");
    }
}

}  // namespace potentia::rank::detail
