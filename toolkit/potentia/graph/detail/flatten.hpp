#pragma once

// The thin edge between a caller's BGL graph and the solvers, which compile once.

#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/digraph.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/property_map/property_map.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <algorithm>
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

/// The Graph of any problem.
template <class Graph>
concept ProblemGraph = std::same_as<decltype(Graph::graph_bundled::numbering), Numbering>;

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

/// One member of the bundles of all vertices, or of all arcs.
template <ProblemGraph Graph, class Bundle, class Value>
std::vector<Value> column(const Graph& graph, Value Bundle::* member) {
    constexpr bool is_by_arc = std::same_as<Bundle, typename Graph::edge_bundled>;
    const std::pair keys(vertices(graph), edges(graph));
    std::vector<Value> values;
    for (const auto key : boost::make_iterator_range(std::get<is_by_arc>(keys))) {
        values.push_back(graph[key].*member);
    }
    return values;
}

/// Empty if every value is the default, which keeps the solvers on their short paths.
template <ProblemGraph Graph, class Bundle, class Value>
std::vector<Value> optional_column(const Graph& graph, Value Bundle::* member) {
    const std::vector<Value> values = column(graph, member);
    const bool is_default = std::ranges::count(values, Bundle{}.*member) == std::ssize(values);
    return is_default ? std::vector<Value>() : values;
}

/// The arcs come in the order of edges(graph).
template <BglGraph Graph>
Digraph flatten(const Graph& graph) {
    const VertexNumbers<Graph> number(graph);
    Digraph flat{.vertex_count = static_cast<Vertex>(num_vertices(graph))};
    for (const auto arc : boost::make_iterator_range(edges(graph))) {
        flat.arcs.push_back({number(source(arc, graph)), number(target(arc, graph))});
    }
    if constexpr (ProblemGraph<Graph>) {
        const auto [first_number, fills_names] = graph[boost::graph_bundle].numbering;
        flat.first_number = first_number;
        for (Vertex vertex = 0; vertex < flat.vertex_count && flat.names.empty(); ++vertex) {
            const std::string& name = graph[vertex].name;
            if (!name.empty() && !(fills_names && name == flat.name(vertex))) {
                flat.names = column(graph, &Graph::vertex_bundled::name);
            }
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

/// The way back. The bundles of the vertices get only their names.
template <ProblemGraph Graph, class BundleOf>
Graph unflatten(const Digraph& flat, typename Graph::graph_bundled own, BundleOf bundle_of_arc) {
    own.numbering = {flat.first_number, flat.names.empty()};
    Graph graph(flat.vertex_count, own);
    for (Vertex vertex = 0; vertex < flat.vertex_count; ++vertex) {
        graph[vertex].name = flat.name(vertex);
    }
    for (ArcIndex arc = 0; arc < flat.arc_count(); ++arc) {
        add_edge(flat.arcs[arc].from, flat.arcs[arc].to, bundle_of_arc(arc), graph);
    }
    return graph;
}

/// Each problem's namespace takes these two in. They find its functions through the bundles.
template <ProblemGraph Graph>
auto solve(const Graph& graph, const Options& options = {}) {
    return solve(make_problem(graph), options);
}

template <ProblemGraph Graph>
auto check(const Graph& graph, const decltype(solve(graph))& solution) {
    return check(make_problem(graph), solution);
}

}  // namespace potentia::detail
