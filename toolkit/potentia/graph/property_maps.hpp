#pragma once

// A solution's vectors as BGL property maps, whose keys are the caller's own descriptors. Each map
// holds a copy of the values. Pass the graph that was solved, unchanged.

#include <potentia/graph/detail/flatten.hpp>

#include <boost/property_map/function_property_map.hpp>
#include <boost/property_map/vector_property_map.hpp>

#include <memory>

namespace potentia {
namespace detail {

/// What tells an edge from the others. BGL compares descriptors by the address of the edge's
/// property, and those of a matrix may have none of their own. There the ends serve.
template <BglGraph Graph>
auto arc_key(const Graph* graph, const typename boost::graph_traits<Graph>::edge_descriptor& arc) {
    using Traits = boost::graph_traits<Graph>;
    if constexpr (std::is_convertible_v<typename Traits::traversal_category,
                                        boost::adjacency_matrix_tag> &&
                  std::is_convertible_v<typename Traits::edge_parallel_category,
                                        boost::disallow_parallel_edge_tag>) {
        const auto from = source(arc, *graph);
        const auto to = target(arc, *graph);
        return is_directed<Graph> || from < to ? std::pair(from, to) : std::pair(to, from);
    } else {
        return arc;
    }
}

}  // namespace detail

/// `values`, such as a solution's ranks, kept in the order of the caller's own index map.
template <detail::BglGraph Graph, class Value, class IndexMap>
auto by_vertex(const Graph& graph, const std::vector<Value>& values, const IndexMap& index) {
    boost::vector_property_map<Value, IndexMap> map(index);
    const detail::VertexNumbers<Graph> number(graph);
    for (const auto vertex : boost::make_iterator_range(vertices(graph))) {
        map[vertex] = values.at(number(vertex));
    }
    return map;
}

/// For a graph with no index map at hand.
template <detail::BglGraph Graph, class Value>
auto by_vertex(const Graph& graph, const std::vector<Value>& values) {
    using Key = typename detail::VertexNumbers<Graph>::Descriptor;
    const auto number = std::make_shared<const detail::VertexNumbers<Graph>>(graph);
    const auto index = [number](const Key& vertex) { return (*number)(vertex); };
    return by_vertex(graph, values, boost::make_function_property_map<Key>(index));
}

/// `values`, such as a solution's flows, by edge descriptor. An adjacency_matrix, or a view of one,
/// must outlive the map.
template <detail::BglGraph Graph, class Value>
auto by_arc(const Graph& graph, const std::vector<Value>& values) {
    using Key = typename boost::graph_traits<Graph>::edge_descriptor;
    const auto kept =
        std::make_shared<std::map<decltype(detail::arc_key(&graph, std::declval<Key>())), Value>>();
    for (const auto arc : boost::make_iterator_range(edges(graph))) {
        if (!kept->emplace(detail::arc_key(&graph, arc), values.at(kept->size())).second) {
            throw Error("the graph has edges that its descriptors do not tell apart");
        }
    }
    return boost::make_function_property_map<Key>(
        [kept, graph = &graph](const Key& arc) -> const Value& {
            return kept->at(detail::arc_key(graph, arc));
        });
}

}  // namespace potentia
