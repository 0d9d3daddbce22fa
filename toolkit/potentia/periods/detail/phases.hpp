#pragma once

#include <potentia/periods/solution.hpp>

namespace potentia::periods::detail {

/// Takes one more arc's d[a] + duration - d[b] into a period that starts as no_cycle.
inline void add_term(Number& period, const Number& term) {
    period = period == no_cycle ? abs(term) : gcd(period, term);
}

/// From a search's record of each vertex, and the period of each component. Tarjan's search numbers
/// a component after all those that it leads to, and a solution numbers it before them.
template <class Node>
Solution solution_of(const std::vector<Node>& nodes, const std::vector<Number>& periods) {
    Solution solution;
    for (auto* indices : {&solution.components, &solution.arcs_from_root, &solution.arcs_to_root}) {
        indices->reserve(nodes.size());
    }
    for (auto* numbers : {&solution.periods, &solution.phases, &solution.distances}) {
        numbers->reserve(nodes.size());
    }
    std::vector<const Node*> firsts(periods.size());
    for (const Node& node : nodes) {
        const Number& period = periods[node.component];
        const Node*& first = firsts[node.component];
        first = first == nullptr ? &node : first;
        solution.periods.push_back(period);
        solution.phases.push_back(period > 0 ? mod(node.distance - first->distance, period) : 0);
        solution.components.push_back(static_cast<Vertex>(periods.size()) - 1 - node.component);
        solution.arcs_from_root.push_back(node.from_root);
        solution.arcs_to_root.push_back(node.to_root);
        solution.distances.push_back(node.distance);
    }
    return solution;
}

}  // namespace potentia::periods::detail
