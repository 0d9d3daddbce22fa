#include <potentia/rank/problem.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/rank/solution.hpp>

#include <algorithm>

namespace potentia::rank {
namespace {

Rank checked_minlen(const Digraph& graph, ArcIndex arc, const Number& value) {
    if (!value.is_integer() || value < 0 || value > limits::minlen) {
        throw Error(say("the minlen of {} is {}; it must be a whole number from 0 to {}",
                        graph.arc_name(arc), value, limits::minlen),
                    {arc});
    }
    return *value.to_int64();
}

void validate_constraints(const Problem& problem) {
    const auto validate_vertex = [&](Vertex vertex) {
        if (vertex >= problem.graph.vertex_count) {
            throw Error("a group or a bound names a vertex outside the graph");
        }
    };
    const auto validate_rank = [](std::optional<Rank> rank) {
        if (rank && (*rank < 0 || *rank > limits::minlen)) {
            throw Error(
                say("a bound on a rank is {}; it must be from 0 to {}", *rank, limits::minlen));
        }
    };
    std::size_t size = problem.bounds.size();
    for (const Group& group : problem.groups) {
        std::ranges::for_each(group.members, validate_vertex);
        size += group.members.size();
        size += group.place == Group::Place::anywhere ? 0 : problem.graph.vertex_count;
    }
    if (size > limits::arcs) {
        throw LimitError(
            say("the groups and bounds make more than the limit of {} constraints", limits::arcs));
    }
    for (const Bound& bound : problem.bounds) {
        validate_vertex(bound.vertex);
        validate_rank(bound.min);
        validate_rank(bound.max);
    }
    validate_rank(problem.max_height);
}

}  // namespace

void validate(const Problem& problem) {
    const Digraph& graph = problem.graph;
    potentia::detail::validate(graph);
    potentia::detail::validate_by_arc(graph, problem.weights, "weight");
    if (!problem.minlens.empty()) {
        potentia::detail::validate_count(problem.minlens.size(), graph.arcs.size(), "minlen");
    }
    for (ArcIndex arc = 0; arc < problem.minlens.size(); ++arc) {
        checked_minlen(graph, arc, problem.minlens[arc]);
    }
    if (!problem.ignored.empty()) {
        potentia::detail::validate_count(problem.ignored.size(), graph.arcs.size(), "ignored");
    }
    validate_constraints(problem);
}

std::vector<Rank> to_minlens(const Digraph& graph, const std::vector<Number>& values) {
    std::vector<Rank> minlens(values.size());
    for (ArcIndex arc = 0; arc < values.size(); ++arc) {
        minlens[arc] = checked_minlen(graph, arc, values[arc]);
    }
    return minlens;
}

Number cost(const Problem& problem, const std::vector<Rank>& ranks) {
    Number sum;
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        const auto [from, to] = problem.graph.arcs[arc];
        if (!problem.ignores(arc)) {
            sum += problem.weights[arc] * (Number(ranks[from]) - ranks[to]);
        }
    }
    return sum;
}

}  // namespace potentia::rank
