// With B the incidence matrix of the arcs and constraints, l their minlens and w their weights, the
// primal is min w'Ba subject to Ba >= l, and the dual is max l'f subject to B'f = B'w and f >= 0.
// For any feasible pair w'Ba = f'Ba >= f'l, so equal objectives prove both optimal.

#include <potentia/rank/check.hpp>

#include <potentia/rank/constraints.hpp>

#include <Eigen/SparseCore>

#include <algorithm>

template <>
struct Eigen::NumTraits<potentia::Number> : Eigen::GenericNumTraits<potentia::Number> {
    enum { IsInteger = 1, IsSigned = 1, RequireInitialization = 1 };
};

namespace potentia::rank {
namespace {

using Vector = Eigen::Matrix<Number, Eigen::Dynamic, 1>;

Eigen::Map<const Vector> as_vector(const std::vector<Number>& values) {
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

/// The rows of B are the arcs, then the constraints. That of an ignored arc reads 0 >= 0.
class Checker {
public:
    Checker(const Problem& problem, const Solution& solution)
        : problem_(problem),
          solution_(solution),
          constraints_(constraints(problem)),
          arcs_(problem.graph.arc_count()),
          rows_(arcs_ + static_cast<ArcIndex>(constraints_.size())),
          incidence_(rows_, problem.graph.vertex_count) {
        incidence_.reserve(Eigen::Index{2} * rows_);
        for (ArcIndex row = 0; row < rows_; ++row) {
            const auto [from, to] = ends(row);
            incidence_.startVec(row);
            for (const Vertex end : {std::min(from, to), std::max(from, to)}) {
                if (end != none && from != to) {
                    incidence_.insertBack(row, end) = end == from ? 1 : -1;
                }
            }
        }
        incidence_.finalize();
    }

    /// The flow is feasible for the dual.
    std::optional<Flaw> check_flow() const {
        if (solution_.flows.size() != arcs_) {
            return wrong_count(solution_.flows.size(), "flows", arcs_, "arcs");
        }
        if (solution_.constraint_flows.size() != constraints_.size()) {
            return wrong_count(solution_.constraint_flows.size(), "flows", constraints_.size(),
                               "constraints");
        }
        Vector unsent(rows_);
        for (ArcIndex row = 0; row < rows_; ++row) {
            if (flow(row) < 0) {
                return at_row(row, "has a negative flow");
            }
            unsent[row] = weight(row) - flow(row);
        }
        const Vector excess = incidence_.transpose() * unsent;
        for (Vertex vertex = 0; vertex < problem_.graph.vertex_count; ++vertex) {
            if (excess[vertex] != 0) {
                return at_vertex(vertex, "sends a net flow that is off its net weight by " +
                                             abs(excess[vertex]).decimal());
            }
        }
        return std::nullopt;
    }

    /// The ranks are feasible and cost the objective. With a flow, they are optimal: the two
    /// objectives differ by the sum of flow * slack, and each of those terms is 0.
    std::optional<Flaw> check_ranks(const std::vector<Rank>& ranks, bool has_flow) const {
        if (ranks.size() != problem_.graph.vertex_count) {
            return wrong_count(ranks.size(), "ranks", problem_.graph.vertex_count, "vertices");
        }
        const Vector lengths = incidence_ * as_vector({ranks.begin(), ranks.end()});
        Number objective;
        for (ArcIndex row = 0; row < rows_; ++row) {
            if (lengths[row] < minlen(row)) {
                return at_row(row, row >= arcs_ ? "does not hold"
                                                : "spans " + lengths[row].str() +
                                                      " ranks, but must span at least " +
                                                      std::to_string(minlen(row)));
            }
            objective += weight(row) * lengths[row];
        }
        if (objective != solution_.objective) {
            return Flaw{"the ranks cost " + objective.decimal() + ", not the stated objective " +
                        solution_.objective.decimal()};
        }
        for (ArcIndex row = 0; has_flow && row < rows_; ++row) {
            if (flow(row) > 0 && lengths[row] != minlen(row)) {
                return at_row(row, "carries flow but is not tight");
            }
        }
        return std::nullopt;
    }

    /// `highest` is an optimum in which no vertex can rise: a chain of tight rows, and of rows with
    /// flow, ties each one to the ceiling or to rank 0.
    std::optional<Flaw> check_highest() const {
        const std::vector<Rank>& highest = solution_.highest;
        if (auto flaw = check_ranks(highest, true)) {
            flaw->message = "in the highest ranks, " + flaw->message;
            return flaw;
        }
        const Vertex zero = problem_.graph.vertex_count;
        const Vector lengths = incidence_ * as_vector({highest.begin(), highest.end()});
        std::vector<std::vector<Vertex>> holds_down(zero + 1);
        for (ArcIndex row = 0; row < rows_; ++row) {
            const Vertex from = std::min(ends(row).from, zero);
            const Vertex to = std::min(ends(row).to, zero);
            if (lengths[row] == minlen(row)) {
                holds_down[from].push_back(to);
            }
            if (flow(row) > 0) {
                holds_down[to].push_back(from);
            }
        }
        const Rank ceiling = std::ranges::max(solution_.ranks);
        std::vector<Vertex> reached{zero};
        for (Vertex vertex = 0; vertex < zero; ++vertex) {
            if (highest[vertex] > ceiling) {
                return at_vertex(vertex, "has a highest rank above the top of the ranking");
            }
            if (highest[vertex] == ceiling) {
                reached.push_back(vertex);
            }
        }
        std::vector<bool> held(zero + 1);
        for (std::size_t next = 0; next < reached.size(); ++next) {
            if (const Vertex vertex = reached[next]; !held[vertex]) {
                held[vertex] = true;
                reached.insert(reached.end(), holds_down[vertex].begin(), holds_down[vertex].end());
            }
        }
        const auto loose =
            static_cast<Vertex>(std::find(held.begin(), held.end(), false) - held.begin());
        return loose < zero ? std::optional(at_vertex(loose, "can rise above its highest rank"))
                            : std::nullopt;
    }

private:
    Ends ends(ArcIndex row) const {
        if (row >= arcs_) {
            return {constraints_[row - arcs_].upper, constraints_[row - arcs_].lower};
        }
        return problem_.ignores(row) ? Ends{none, none} : problem_.graph.arcs[row];
    }

    Rank minlen(ArcIndex row) const {
        if (row >= arcs_) {
            return constraints_[row - arcs_].gap;
        }
        return problem_.ignores(row) ? 0 : problem_.minlen(row);
    }

    Number weight(ArcIndex row) const { return row < arcs_ ? problem_.weights[row] : 0; }

    const Number& flow(ArcIndex row) const {
        return row < arcs_ ? solution_.flows[row] : solution_.constraint_flows[row - arcs_];
    }

    Flaw at_row(ArcIndex row, const std::string& what) const {
        if (row >= arcs_) {
            const Constraint& constraint = constraints_[row - arcs_];
            return {.message = "the constraint that " + describe(problem_, constraint) + " " + what,
                    .vertex = std::min(constraint.upper, constraint.lower)};
        }
        return {.message = "arc " + problem_.graph.arc_name(row) + " " + what, .arc = row};
    }

    Flaw at_vertex(Vertex vertex, const std::string& what) const {
        return {.message = "vertex " + problem_.graph.name(vertex) + " " + what, .vertex = vertex};
    }

    static Flaw wrong_count(std::size_t count, const char* values, std::size_t expected,
                            const char* places) {
        return {"there are " + std::to_string(count) + " " + values + " for " +
                std::to_string(expected) + " " + places};
    }

    const Problem& problem_;
    const Solution& solution_;
    std::vector<Constraint> constraints_;
    ArcIndex arcs_;
    ArcIndex rows_;
    Eigen::SparseMatrix<Number, Eigen::RowMajor> incidence_;
};

}  // namespace

std::optional<Flaw> check(const Problem& problem, const Solution& solution) {
    validate(problem);
    const Checker checker(problem, solution);
    if (!solution.optimal) {
        return solution.highest.empty() ? checker.check_ranks(solution.ranks, false)
                                        : Flaw{"there are highest ranks but no flow to prove them"};
    }
    if (auto flaw = checker.check_flow()) {
        return flaw;
    }
    if (auto flaw = checker.check_ranks(solution.ranks, true)) {
        return flaw;
    }
    return solution.highest.empty() ? std::nullopt : checker.check_highest();
}

}  // namespace potentia::rank
