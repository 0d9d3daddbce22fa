#include <potentia/graph/detail/validate.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>

namespace potentia::detail {

void validate_size(std::size_t vertex_count, std::size_t arc_count) {
    if (vertex_count > limits::vertices) {
        throw LimitError(say("there are more vertices than the limit of {}", limits::vertices));
    }
    if (arc_count > limits::arcs) {
        throw LimitError(say("there are more arcs than the limit of {}", limits::arcs));
    }
}

void validate_count(std::size_t count, std::size_t expected, std::string_view what,
                    bool is_optional) {
    if (count != expected && (count > 0 || !is_optional)) {
        throw Error(say("the problem needs {} values of {} but has {}", expected, what, count));
    }
}

void validate(const Digraph& graph) {
    validate_size(graph.vertex_count, graph.arcs.size());
    validate_count(graph.names.size(), graph.vertex_count, "name", true);
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [from, to] = graph.arcs[arc];
        if (from >= graph.vertex_count || to >= graph.vertex_count) {
            throw Error("arc " + std::to_string(arc) + " ends outside the graph", {arc});
        }
    }
}

void validate_by_arc(const Digraph& graph, std::span<const Number> values, std::string_view what,
                     bool is_optional) {
    validate_count(values.size(), graph.arcs.size(), what, is_optional);
    for (ArcIndex arc = 0; arc < values.size(); ++arc) {
        if (values[arc].sign() < 0) {
            throw Error(say("the {} of {} is {}; it must be 0 or more", what, graph.arc_name(arc),
                            values[arc]),
                        {arc});
        }
    }
}

void validate_by_vertex(const Digraph& graph, std::span<const Number> values, std::string_view what,
                        bool is_optional) {
    validate_count(values.size(), graph.vertex_count, what, is_optional);
    for (Vertex vertex = 0; vertex < values.size(); ++vertex) {
        if (values[vertex].sign() < 0) {
            throw Error(say("the {} of {} is {}; it must be 0 or more", what, graph.name(vertex),
                            values[vertex]));
        }
    }
}

}  // namespace potentia::detail
