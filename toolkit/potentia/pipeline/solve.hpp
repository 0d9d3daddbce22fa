#pragma once

// Pipeline on a BGL graph. problem.hpp states the mathematics.

#include <potentia/graph/property_maps.hpp>
#include <potentia/pipeline/check.hpp>
#include <potentia/pipeline/variants.hpp>

namespace potentia::pipeline {

/// `width` is a map of the edges, and `delay` one of the vertices.
template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WidthMap, class DelayMap>
Problem make_problem(const G& graph, const WidthMap& width, const DelayMap& delay,
                     const Goal& goal) {
    static_assert(potentia::detail::is_directed<G>, "only a directed graph has stages");
    Problem problem{potentia::detail::flatten(graph), potentia::detail::arc_values(graph, width),
                    std::vector<Number>(num_vertices(graph)), goal};
    const potentia::detail::VertexNumbers<G> number(graph);
    for (const auto vertex : boost::make_iterator_range(vertices(graph))) {
        problem.delays[number(vertex)] = potentia::detail::to_number(get(delay, vertex));
    }
    return problem;
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WidthMap, class DelayMap>
Solution solve(const G& graph, const WidthMap& width, const DelayMap& delay, const Goal& goal,
               const Options& options = {}) {
    return solve(make_problem(graph, width, delay, goal), options);
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WidthMap, class DelayMap>
std::optional<Flaw> check(const G& graph, const WidthMap& width, const DelayMap& delay,
                          const Goal& goal, const Solution& solution) {
    return check(make_problem(graph, width, delay, goal), solution);
}

}  // namespace potentia::pipeline
