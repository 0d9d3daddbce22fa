// With B the incidence matrix of the rows, the primal is min supply'a subject to Ba >= gap, and the
// dual is max gap'f subject to B'f = supply and f >= 0. For any feasible pair the two objectives
// differ by the sum of flow * slack, so both are optimal if every row with flow is tight.

#include <potentia/difference/detail/checker.hpp>

#include <potentia/graph/detail/say.hpp>

#include <Eigen/SparseCore>

#include <numeric>

template <>
struct Eigen::NumTraits<potentia::Number> : Eigen::GenericNumTraits<potentia::Number> {
    enum { IsInteger = 1, IsSigned = 1, RequireInitialization = 1 };
};

namespace potentia::difference::detail {
namespace {

using Vector = Eigen::Matrix<Number, Eigen::Dynamic, 1>;
using Incidence = Eigen::SparseMatrix<Number, Eigen::RowMajor>;

Eigen::Map<const Vector> as_vector(const std::vector<Number>& values) {
    return {values.data(), std::ssize(values)};
}

Incidence incidence_of(const Problem& problem) {
    Incidence incidence(std::ssize(problem.rows), std::ssize(problem.supply));
    incidence.reserve(2 * incidence.rows());
    for (ArcIndex row = 0; row < problem.rows.size(); ++row) {
        const auto [tail, head, gap] = problem.rows[row];
        incidence.startVec(row);
        if (tail != head) {
            incidence.insertBack(row, std::min(tail, head)) = tail < head ? 1 : -1;
            incidence.insertBack(row, std::max(tail, head)) = tail < head ? -1 : 1;
        }
    }
    incidence.finalize();
    return incidence;
}

}  // namespace

std::optional<Flaw> Checker::check(const Solution& solution,
                                   const std::optional<Number>& lower_bound) const {
    const auto& [supply, rows] = problem_;
    const std::vector<Number>& flows = solution.flows;
    const bool has_flows = solution.optimal || lower_bound;
    if (has_flows && flows.size() != rows.size()) {
        return wrong_count(flows.size(), "flows", rows.size(), "rows");
    }
    if (solution.ranks.size() != supply.size()) {
        return wrong_count(solution.ranks.size(), "ranks", supply.size(), "vertices");
    }
    const Incidence incidence = incidence_of(problem_);
    if (has_flows) {
        const auto negative = std::ranges::find(flows, -1, &Number::sign);
        if (negative != flows.end()) {
            return at_row(static_cast<ArcIndex>(negative - flows.begin()), "has a negative flow");
        }
        const Vector sent = incidence.transpose() * as_vector(flows);
        for (Vertex vertex = 0; vertex < supply.size(); ++vertex) {
            if (sent[vertex] != supply[vertex]) {
                return at_vertex(vertex,
                                 text_of("sends a net flow that is off its net weight by {}",
                                         abs(sent[vertex] - supply[vertex])));
            }
        }
    }

    Number value;
    for (ArcIndex row = 0; lower_bound && row < rows.size(); ++row) {
        value += flows[row] * rows[row].gap;
    }
    if (lower_bound && value != *lower_bound) {
        return Flaw{text_of("the flows prove the lower bound {}, not {}", value, *lower_bound)};
    }

    const std::vector<Number> ranks(solution.ranks.begin(), solution.ranks.end());
    const Vector lengths = incidence * as_vector(ranks);
    for (ArcIndex row = 0; row < rows.size(); ++row) {
        if (lengths[row] < rows[row].gap) {
            return too_short(row, lengths[row]);
        }
    }
    const Number cost = std::inner_product(supply.begin(), supply.end(), ranks.begin(), Number());
    if (cost != solution.objective) {
        return Flaw{
            text_of("the ranks cost {}, not the stated objective {}", cost, solution.objective)};
    }
    for (ArcIndex row = 0; solution.optimal && row < rows.size(); ++row) {
        if (flows[row] > 0 && lengths[row] != rows[row].gap) {
            return at_row(row, "carries flow but is not tight");
        }
    }
    return std::nullopt;
}

Flaw Checker::wrong_count(std::size_t count, const char* values, std::size_t expected,
                          const char* places) {
    return {text_of("there are {} {} for {} {}", count, values, expected, places)};
}

Flaw Checker::at_vertex(Vertex vertex, const std::string& what) const {
    return {.message = text_of("vertex {} {}", vertex, what), .vertex = vertex};
}

Flaw Checker::at_row(ArcIndex row, const std::string& what) const {
    return {.message = text_of("row {} {}", row, what), .arc = row};
}

Flaw Checker::too_short(ArcIndex row, const Number& length) const {
    return at_row(
        row, text_of("spans {} ranks, but must span at least {}", length, problem_.rows[row].gap));
}

}  // namespace potentia::difference::detail
