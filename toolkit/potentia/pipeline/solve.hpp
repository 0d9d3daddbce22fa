#pragma once

// Pipeline on a BGL graph. problem.hpp states the mathematics.

#include <potentia/graph/property_maps.hpp>
#include <potentia/pipeline/check.hpp>
#include <potentia/pipeline/variants.hpp>

namespace potentia::pipeline {

struct Node {
    Number delay = 0;
    std::string name = {};
};

struct Arc {
    Number width = 1;
    Stage minlen = 0;
};

struct Design {
    Goal goal = {};
    std::optional<Ports> ports = {};
    Numbering numbering = {};
};

/// The whole problem. Any other directed BGL graph serves with property maps.
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Node, Arc, Design>;

template <std::same_as<Problem> P>
Graph make_graph(const P& problem) {
    validate(problem);
    const Design own{problem.goal, problem.ports};
    auto graph = potentia::detail::unflatten<Graph>(problem.graph, own, [&](ArcIndex arc) {
        return Arc{problem.widths[arc], problem.minlen(arc)};
    });
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        graph[vertex].delay = problem.delays[vertex];
    }
    return graph;
}

template <std::same_as<Graph> G>
Problem make_problem(const G& graph) {
    return {.graph = potentia::detail::flatten(graph),
            .widths = potentia::detail::column(graph, &Arc::width),
            .delays = potentia::detail::column(graph, &Node::delay),
            .goal = graph[boost::graph_bundle].goal,
            .ports = graph[boost::graph_bundle].ports,
            .minlens = potentia::detail::optional_column(graph, &Arc::minlen)};
}

using potentia::detail::solve, potentia::detail::check;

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
