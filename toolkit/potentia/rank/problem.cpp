#include <potentia/rank/problem.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/rank/detail/reduction.hpp>

#include <algorithm>

namespace potentia::rank {
namespace {

Rank checked_length(const Digraph& graph, ArcIndex arc, const Number& value,
                    const char* what = "minlen") {
    if (!value.is_integer() || value < 0 || value > limits::minlen) {
        throw Error(say("the {} of {} is {}; it must be a whole number from 0 to {}", what,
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
    potentia::detail::validate_count(problem.minlens.size(), graph.arcs.size(), "minlen",
                                     /*is_optional=*/true);
    for (ArcIndex arc = 0; arc < problem.minlens.size(); ++arc) {
        checked_length(graph, arc, problem.minlens[arc]);
    }
    potentia::detail::validate_count(problem.ignored.size(), graph.arcs.size(), "ignored",
                                     /*is_optional=*/true);
    potentia::detail::validate_count(problem.maxlens.size(), graph.arcs.size(), "maxlen",
                                     /*is_optional=*/true);
    for (ArcIndex arc = 0; arc < problem.maxlens.size(); ++arc) {
        checked_length(graph, arc, problem.maxlens[arc].value_or(0), "maxlen");
    }
    if (problem.max_width == 0) {
        throw Error("the limit on width is 0; it must be 1 or more");
    }
    validate_constraints(problem);
}

std::vector<Rank> to_minlens(const Digraph& graph, const std::vector<Number>& values) {
    std::vector<Rank> minlens(values.size());
    for (ArcIndex arc = 0; arc < values.size(); ++arc) {
        minlens[arc] = checked_length(graph, arc, values[arc]);
    }
    return minlens;
}

std::vector<std::optional<Rank>> to_maxlens(const Digraph& graph,
                                            const std::vector<std::optional<Number>>& values) {
    std::vector<std::optional<Rank>> maxlens(values.size());
    for (ArcIndex arc = 0; arc < values.size(); ++arc) {
        if (values[arc]) {
            maxlens[arc] = checked_length(graph, arc, *values[arc], "maxlen");
        }
    }
    return maxlens;
}

Number cost(const Problem& problem, const std::vector<Rank>& ranks) {
    Number sum;
    if (problem.objective == Objective::length) {
        for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
            const auto [from, to] = problem.graph.arcs[arc];
            sum +=
                problem.ignores(arc) ? 0 : problem.weights[arc] * (Number(ranks[from]) - ranks[to]);
        }
        return sum;
    }
    // An arc pays for the boundaries that no heavier one from its tail has crossed.
    std::vector<Rank> reached = ranks;
    for (const ArcIndex arc : detail::heaviest_first(problem)) {
        if (const auto [from, to] = problem.graph.arcs[arc]; ranks[to] < reached[from]) {
            sum += problem.weights[arc] *
                   (Number(std::exchange(reached[from], ranks[to])) - ranks[to]);
        }
    }
    return sum;
}

}  // namespace potentia::rank
