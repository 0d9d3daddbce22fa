#include <potentia/rank/problem.hpp>

#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>

namespace potentia::rank {
namespace {

Rank checked_minlen(const Digraph& graph, ArcIndex arc, const Number& value) {
    if (!value.is_integer() || value < 0 || value > limits::minlen) {
        throw Error("the minlen of " + graph.arc_name(arc) + " is " + value.decimal() +
                        "; it must be a whole number from 0 to " + std::to_string(limits::minlen),
                    {arc});
    }
    return *value.to_int64();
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
}

std::vector<Rank> to_minlens(const Digraph& graph, const std::vector<Number>& values) {
    std::vector<Rank> minlens(values.size());
    for (ArcIndex arc = 0; arc < values.size(); ++arc) {
        minlens[arc] = checked_minlen(graph, arc, values[arc]);
    }
    return minlens;
}

}  // namespace potentia::rank
