#include <potentia/periods/detail/phases.hpp>

#include <algorithm>

namespace potentia::periods::detail {

void assign_phases(const std::vector<Number>& periods, Solution& solution) {
    const std::vector<Number>& distances = solution.distances;
    std::vector<Vertex> firsts(periods.size(), none);
    solution.periods.resize(distances.size());
    solution.phases.resize(distances.size());
    for (Vertex vertex = 0; vertex < distances.size(); ++vertex) {
        const Vertex component = solution.components[vertex];
        firsts[component] = std::min(firsts[component], vertex);
        solution.periods[vertex] = periods[component];
        if (periods[component] > 0) {
            solution.phases[vertex] =
                mod(distances[vertex] - distances[firsts[component]], periods[component]);
        }
    }
}

}  // namespace potentia::periods::detail
