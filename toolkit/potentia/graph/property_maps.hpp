#pragma once

// A solution's vectors as BGL property maps, whose keys are the caller's own descriptors. Each map
// holds a copy of the values. Pass the graph that was solved, unchanged.

#include <potentia/graph/detail/flatten.hpp>

#include <boost/property_map/function_property_map.hpp>
#include <boost/property_map/vector_property_map.hpp>

#include <memory>

namespace potentia {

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

/// `values`, such as a solution's flows, by edge descriptor.
template <detail::BglGraph Graph, class Value>
auto by_arc(const Graph& graph, const std::vector<Value>& values) {
    using Key = typename boost::graph_traits<Graph>::edge_descriptor;
    const auto kept = std::make_shared<std::map<Key, Value>>();
    for (const auto arc : boost::make_iterator_range(edges(graph))) {
        kept->emplace(arc, values.at(kept->size()));
    }
    return boost::make_function_property_map<Key>(
        [kept](const Key& arc) -> const Value& { return kept->at(arc); });
}

}  // namespace potentia
