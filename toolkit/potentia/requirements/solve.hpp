#pragma once

// Requirements on a BGL graph whose arcs lead from materials to products.
// problem.hpp states the mathematics.

#include <potentia/graph/property_maps.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>

#include <boost/graph/adjacency_list.hpp>

namespace potentia::requirements {

struct Item {
    Number demand = 0;
    Number yield = 1;
    Number stock = 0;
    std::string name = {};
};

struct Arc {
    Number quantity = 1;
};

/// The problem as a BGL adjacency list. Any other directed BGL graph serves with property maps.
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Item, Arc>;

/// For the problem of any input file, among others. A quantity includes its scrap. The fields of
/// Problem from `stop_at` on ask questions about a bill, and are not part of its graph.
template <std::same_as<Problem> P>
Graph make_graph(const P& problem) {
    validate(problem);
    auto graph = potentia::detail::unflatten<Graph>(
        problem.graph, [&](ArcIndex arc) { return Arc{problem.usage(arc)}; });
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        graph[item] = {problem.demand[item], problem.yield(item), problem.on_hand(item),
                       graph[item].name};
    }
    return graph;
}

/// The problem of making one unit of `product`. Change its fields to ask for more.
template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> QuantityMap>
Problem make_problem(const G& graph, const QuantityMap& quantity,
                     typename boost::graph_traits<G>::vertex_descriptor product) {
    static_assert(potentia::detail::is_directed<G>, "a bill of materials is a directed graph");
    Problem problem{potentia::detail::flatten(graph),
                    potentia::detail::arc_values(graph, quantity)};
    problem.demand.resize(problem.graph.vertex_count);
    const Vertex item = potentia::detail::VertexNumbers<G>(graph)(product);
    if (item >= problem.demand.size()) {
        throw Error("the product is not a vertex of the graph");
    }
    problem.demand[item] = 1;
    return problem;
}

template <std::same_as<Graph> G>
Problem make_problem(const G& graph) {
    Problem problem{potentia::detail::flatten(graph),
                    potentia::detail::arc_values(graph, get(&Arc::quantity, graph))};
    for (const auto item : boost::make_iterator_range(vertices(graph))) {
        problem.demand.push_back(graph[item].demand);
        problem.yields.push_back(graph[item].yield);
        problem.stock.push_back(graph[item].stock);
        problem.graph.names.push_back(graph[item].name);
    }
    if (std::ranges::all_of(problem.graph.names, &std::string::empty)) {
        problem.graph.names.clear();
    }
    return problem;
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> QuantityMap>
Solution solve(const G& graph, const QuantityMap& quantity,
               typename boost::graph_traits<G>::vertex_descriptor product,
               const Options& options = {}) {
    return solve(make_problem(graph, quantity, product), options);
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> QuantityMap>
std::optional<Flaw> check(const G& graph, const QuantityMap& quantity,
                          typename boost::graph_traits<G>::vertex_descriptor product,
                          const Solution& solution) {
    return check(make_problem(graph, quantity, product), solution);
}

template <std::same_as<Graph> G>
Solution solve(const G& graph, const Options& options = {}) {
    return solve(make_problem(graph), options);
}

template <std::same_as<Graph> G>
std::optional<Flaw> check(const G& graph, const Solution& solution) {
    return check(make_problem(graph), solution);
}

}  // namespace potentia::requirements
