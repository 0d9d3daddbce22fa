// With B the arc-by-vertex incidence matrix, l the minlens and w the weights, the primal is
// min w'Ba subject to Ba >= l, and the dual is max l'f subject to B'f = B'w and f >= 0.
// For any feasible pair w'Ba = f'Ba >= f'l, so equal objectives prove both optimal.

#include <potentia/rank/check.hpp>

#include <Eigen/SparseCore>

#include <algorithm>

template <>
struct Eigen::NumTraits<potentia::Number> : Eigen::GenericNumTraits<potentia::Number> {
    enum { IsInteger = 1, IsSigned = 1, RequireInitialization = 1 };
};

namespace potentia::rank {
namespace {

using Incidence = Eigen::SparseMatrix<Number, Eigen::RowMajor>;
using Vector = Eigen::Matrix<Number, Eigen::Dynamic, 1>;

Eigen::Map<const Vector> as_vector(const std::vector<Number>& values) {
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

Incidence incidence_matrix(const Digraph& graph) {
    Incidence matrix(graph.arc_count(), graph.vertex_count);
    matrix.reserve(Eigen::Index{2} * graph.arc_count());
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [from, to] = graph.arcs[arc];
        matrix.startVec(arc);
        if (from != to) {
            matrix.insertBack(arc, std::min(from, to)) = from < to ? 1 : -1;
            matrix.insertBack(arc, std::max(from, to)) = from < to ? -1 : 1;
        }
    }
    matrix.finalize();
    return matrix;
}

Flaw at_arc(const Digraph& graph, ArcIndex arc, const std::string& what) {
    return {.message = "arc " + graph.arc_name(arc) + " " + what, .arc = arc};
}

std::optional<Flaw> check_primal(const Problem& problem, const Solution& solution,
                                 const Vector& lengths) {
    Number objective;
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        if (lengths[arc] < problem.minlen(arc)) {
            return at_arc(problem.graph, arc,
                          "spans " + lengths[arc].str() + " ranks, but must span at least " +
                              std::to_string(problem.minlen(arc)));
        }
        objective += problem.weights[arc] * lengths[arc];
    }
    if (objective != solution.objective) {
        return Flaw{"the ranks cost " + objective.decimal() + ", not the stated objective " +
                    solution.objective.decimal()};
    }
    return std::nullopt;
}

std::optional<Flaw> check_dual(const Problem& problem, const Solution& solution,
                               const Incidence& incidence, const Vector& lengths) {
    const Digraph& graph = problem.graph;
    if (solution.flows.size() != graph.arc_count()) {
        return Flaw{"there are " + std::to_string(solution.flows.size()) + " flows for " +
                    std::to_string(graph.arc_count()) + " arcs"};
    }
    const Vector supply = incidence.transpose() * as_vector(problem.weights);
    const Vector sent = incidence.transpose() * as_vector(solution.flows);
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        if (sent[vertex] != supply[vertex]) {
            return Flaw{.message = "vertex " + graph.name(vertex) + " sends a net flow of " +
                                   sent[vertex].decimal() + ", but must send " +
                                   supply[vertex].decimal(),
                        .vertex = vertex};
        }
    }
    // The objectives differ by the sum of flow * slack, so they are equal if each term is 0.
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        if (solution.flows[arc] < 0) {
            return at_arc(graph, arc, "has a negative flow");
        }
        if (solution.flows[arc] > 0 && lengths[arc] != problem.minlen(arc)) {
            return at_arc(graph, arc, "carries flow but is longer than it must be");
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Flaw> check(const Problem& problem, const Solution& solution) {
    validate(problem);
    if (solution.ranks.size() != problem.graph.vertex_count) {
        return Flaw{"there are " + std::to_string(solution.ranks.size()) + " ranks for " +
                    std::to_string(problem.graph.vertex_count) + " vertices"};
    }
    const Incidence incidence = incidence_matrix(problem.graph);
    const Vector lengths = incidence * as_vector({solution.ranks.begin(), solution.ranks.end()});
    if (auto flaw = check_primal(problem, solution, lengths)) {
        return flaw;
    }
    return solution.optimal ? check_dual(problem, solution, incidence, lengths) : std::nullopt;
}

}  // namespace potentia::rank
