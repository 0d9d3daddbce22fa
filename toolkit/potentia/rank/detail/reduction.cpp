#include <potentia/rank/detail/reduction.hpp>

namespace potentia::rank::detail {

Reduction::Reduction(const Problem& problem) : constraints(rank::constraints(problem)) {
    const Digraph& graph = problem.graph;
    system.supply.resize(graph.vertex_count);
    system.rows.reserve(graph.arcs.size() + constraints.size());
    system.rows.resize(graph.arc_count());
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        if (const auto [from, to] = graph.arcs[arc]; !problem.ignores(arc)) {
            system.rows[arc] = {from, to, problem.minlen(arc)};
            system.supply[from] += problem.weights[arc];
            system.supply[to] -= problem.weights[arc];
        }
    }
    for (const auto& [upper, lower, gap, kind, group] : constraints) {
        if (upper == none || lower == none) {
            zero = graph.vertex_count;
            system.supply.resize(zero + 1);
        }
        system.rows.push_back({std::min(upper, zero), std::min(lower, zero), gap});
    }
}

difference::Solution Reduction::restated(const std::vector<Rank>& ranks,
                                         const Solution& solution) const {
    difference::Solution whole{ranks, solution.flows, {}, solution.objective, solution.optimal};
    whole.ranks.resize(system.supply.size());
    whole.flows.insert(whole.flows.end(), solution.constraint_flows.begin(),
                       solution.constraint_flows.end());
    return whole;
}

}  // namespace potentia::rank::detail
