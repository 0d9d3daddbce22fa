#include <potentia/requirements/problem.hpp>

#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/error.hpp>

namespace potentia::requirements {

void validate(const Problem& problem) {
    const Digraph& graph = problem.graph;
    potentia::detail::validate(graph);
    potentia::detail::validate_by_arc(graph, problem.quantities, "quantity");
    potentia::detail::validate_by_vertex(graph, problem.demand, "demand");
    if (!problem.yields.empty()) {
        potentia::detail::validate_by_vertex(graph, problem.yields, "yield");
    }
    for (Vertex item = 0; item < problem.yields.size(); ++item) {
        if (problem.yields[item] == 0) {
            throw Error("the yield of " + graph.name(item) + " is 0; a run must make something");
        }
    }
}

}  // namespace potentia::requirements
