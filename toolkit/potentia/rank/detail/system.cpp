#include <potentia/rank/detail/system.hpp>

#include <potentia/rank/detail/feasible_start.hpp>

#include <algorithm>
#include <numeric>

namespace potentia::rank::detail {
namespace {

void make_supplies_whole(System& system) {
    for (const Number& supply : system.supply) {
        system.scale *= (supply * system.scale).denominator();
    }
    for (Number& supply : system.supply) {
        supply *= system.scale;
    }
}

/// A path has at most two rows with the same tail.
Rank longest_span(const System& system) {
    std::vector<std::int32_t> longest(system.size());
    for (const Row& row : system.rows) {
        longest[row.tail] =
            std::max(longest[row.tail], static_cast<std::int32_t>(std::abs(row.minlen)));
    }
    return 2 * std::accumulate(longest.begin(), longest.end(), Rank{0});
}

/// Adds the rows of the groups and bounds, and the datum if any of them refers to rank 0.
void add_constraints(const Problem& problem, const std::vector<Constraint>& list, System& system) {
    const Vertex n = problem.graph.vertex_count;
    std::vector<bool> has_below(n);
    std::vector<bool> has_above(n);
    for (const Row& arc : system.rows) {
        if (arc.tail != arc.head) {
            has_below[arc.tail] = true;
            has_above[arc.head] = true;
        }
    }
    for (const auto& [upper, lower, gap, kind, group] : list) {
        // The arcs carry the floor up from the sinks, and the ceiling down from the sources.
        const bool is_implied = (kind == Constraint::Kind::floor && has_below[upper]) ||
                                (kind == Constraint::Kind::height && has_above[lower]);
        system.rows.push_back(is_implied ? Row{}
                                         : Row{std::min(upper, n), std::min(lower, n), gap});
        if (upper == none || lower == none) {
            system.datum = n;
            system.supply.resize(n + 1);
        }
    }
    if (system.datum != none) {
        system.order.insert(system.order.begin(), system.datum);
    }
    system.start = least_feasible(problem, system, list);
}

}  // namespace

System make_system(const Problem& problem) {
    const Digraph& graph = problem.graph;
    System system;
    system.supply.resize(graph.vertex_count);
    system.rows.resize(graph.arc_count());
    bool is_whole = true;
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        if (!problem.ignores(arc)) {
            const auto [from, to] = graph.arcs[arc];
            const Number& weight = problem.weights[arc];
            system.rows[arc] = {from, to, problem.minlen(arc)};
            system.supply[from] += weight;
            system.supply[to] -= weight;
            is_whole = is_whole && weight.is_integer();
        }
    }
    if (!is_whole) {
        make_supplies_whole(system);
    }
    start_from_longest_paths(problem, system);
    if (const std::vector<Constraint> list = constraints(problem); !list.empty()) {
        add_constraints(problem, list, system);
    }
    const bool has_unit_rows = problem.minlens.empty() && system.datum == none;
    system.span = has_unit_rows ? system.size() : longest_span(system);
    return system;
}

Solution make_solution(const Problem& problem, const System& system, Optimum optimum) {
    Solution solution;
    solution.ranks = std::move(optimum.ranks);
    solution.ranks.resize(problem.graph.vertex_count);
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        solution.objective += system.supply[vertex] * solution.ranks[vertex];
    }
    solution.flows = std::move(optimum.flows);
    if (system.scale != 1) {
        solution.objective /= system.scale;
        for (Number& flow : solution.flows) {
            flow /= system.scale;
        }
    }
    if (const ArcIndex arcs = problem.graph.arc_count(); solution.flows.size() > arcs) {
        solution.constraint_flows.assign(solution.flows.begin() + arcs, solution.flows.end());
        solution.flows.resize(arcs);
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
