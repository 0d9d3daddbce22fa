#include <potentia/periods/detail/from_trees.hpp>

#include <algorithm>

namespace potentia::periods::detail {

void derive_periods(const Problem& problem, Solution& solution) {
    struct Component {
        Number period = 0;
        Vertex first = none;
        bool has_cycle = false;
    };
    const Digraph& graph = problem.graph;
    const std::vector<Vertex>& numbers = solution.components;
    const std::vector<Number>& distances = solution.distances;
    std::vector<Component> components(numbers.empty() ? 0 : std::ranges::max(numbers) + 1);

    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [from, to] = graph.arcs[arc];
        if (numbers[from] == numbers[to]) {
            Component& component = components[numbers[from]];
            component.has_cycle = true;
            component.period =
                gcd(component.period, distances[from] + problem.durations[arc] - distances[to]);
        }
    }

    solution.periods.resize(graph.vertex_count);
    solution.phases.resize(graph.vertex_count);
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        auto& [period, first, has_cycle] = components[numbers[vertex]];
        first = std::min(first, vertex);
        solution.periods[vertex] = has_cycle ? period : no_cycle;
        if (period > 0) {
            solution.phases[vertex] = mod(distances[vertex] - distances[first], period);
        }
    }
}

}  // namespace potentia::periods::detail
