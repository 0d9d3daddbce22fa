#pragma once

// The thin edge between a caller's BGL graph and the solvers, which compile once.

#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/digraph.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/number.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/property_map/property_map.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <array>
#include <charconv>
#include <concepts>
#include <map>
#include <sstream>
#include <type_traits>

namespace potentia::detail {

template <class Graph>
concept BglGraph = requires(const Graph& graph) {
    edges(graph);
    vertices(graph);
};

template <class Map, class Graph>
concept ArcMap = requires(
    const Map& map, typename boost::graph_traits<Graph>::edge_descriptor arc) { get(map, arc); };

template <class Graph>
inline constexpr bool is_directed =
    std::is_convertible_v<typename boost::graph_traits<Graph>::directed_category,
                          boost::directed_tag>;

/// Exact for built-in integers and for Boost.Multiprecision's integers and rationals.
/// A floating-point value counts as the shortest decimal that reads back as it.
template <class Value>
Number to_number(const Value& value) {
    if constexpr (std::convertible_to<Value, Number>) {
        return value;
    } else {
        std::ostringstream text;
        text.imbue(std::locale::classic());
        if constexpr (std::floating_point<Value>) {
            std::array<char, 64> digits{};
            text << std::string_view(digits.data(),
                                     std::to_chars(digits.begin(), digits.end(), value).ptr);
        } else {
            text.precision(0);
            text << value;
        }
        if (auto number = Number::parse(text.str())) {
            return *number;
        }
        throw Error("the value " + text.str() + " is not a finite number");
    }
}

/// Numbers the vertices: an integer descriptor is its own number, and any other kind is numbered
/// by its position in vertices(graph).
template <BglGraph Graph>
class VertexNumbers {
public:
    using Descriptor = typename boost::graph_traits<Graph>::vertex_descriptor;

    explicit VertexNumbers(const Graph& graph) {
        validate_size(num_vertices(graph), 0);
        if constexpr (!std::integral<Descriptor>) {
            for (const auto vertex : boost::make_iterator_range(vertices(graph))) {
                positions_.emplace(vertex, static_cast<Vertex>(positions_.size()));
            }
        }
    }

    Vertex operator()(const Descriptor& vertex) const {
        if constexpr (std::integral<Descriptor>) {
            return static_cast<Vertex>(vertex);
        } else {
            return positions_.at(vertex);
        }
    }

private:
    std::map<Descriptor, Vertex> positions_;
};

/// The arcs come in the order of edges(graph).
template <BglGraph Graph>
Digraph flatten(const Graph& graph) {
    const VertexNumbers<Graph> number(graph);
    Digraph flat{.vertex_count = static_cast<Vertex>(num_vertices(graph))};
    for (const auto arc : boost::make_iterator_range(edges(graph))) {
        flat.arcs.push_back({number(source(arc, graph)), number(target(arc, graph))});
    }
    if constexpr (requires { requires std::same_as<typename Graph::vertex_bundled, Named>; }) {
        flat.names.resize(flat.vertex_count);
        for (const auto vertex : boost::make_iterator_range(vertices(graph))) {
            flat.names[number(vertex)] = graph[vertex].name;
        }
    }
    return flat;
}

template <BglGraph Graph, ArcMap<Graph> Map>
std::vector<Number> arc_values(const Graph& graph, const Map& map) {
    std::vector<Number> values;
    for (const auto arc : boost::make_iterator_range(edges(graph))) {
        values.push_back(to_number(get(map, arc)));
    }
    return values;
}

/// The way back: an adjacency list whose vertices have names, and whose arcs have the bundles that
/// `bundle_of(arc)` gives.
template <class Graph, class BundleOf>
Graph unflatten(const Digraph& flat, BundleOf bundle_of) {
    Graph graph(flat.vertex_count);
    for (Vertex vertex = 0; vertex < flat.vertex_count; ++vertex) {
        graph[vertex].name = flat.name(vertex);
    }
    for (ArcIndex arc = 0; arc < flat.arc_count(); ++arc) {
        add_edge(flat.arcs[arc].from, flat.arcs[arc].to, bundle_of(arc), graph);
    }
    return graph;
}

}  // namespace potentia::detail
