#include <potentia/io/answers/listing.hpp>
#include <potentia/io/requirements/answer.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>

namespace potentia::io {
namespace {

using requirements::Problem;
using requirements::Solution;

using Expected = detail::Listing::Expected;

/// The columns of the CSV answer. Only the first is required, and a plain answer is that one.
std::vector<Expected> expected_columns(const Problem& problem, const Solution& solution) {
    if (problem.where_used) {
        return {{"quantity", "the use in", detail::uses_above(problem, solution)}};
    }
    Expected stock{"stock", "the amount to take from stock of"};
    Expected make{"make", "the amount to make of"};
    Expected spend{"spend", "the spend on"};
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        const detail::PlanRow row = detail::plan_row(problem, solution, item);
        stock.values.push_back(row.stock);
        make.values.push_back(row.make);
        spend.values.push_back(row.spend);
    }
    std::vector<Expected> columns{{"buy", "the amount to buy of", solution.buy},
                                  {"gross", "the gross need for", solution.gross},
                                  stock,
                                  make};
    if (!problem.prices.empty()) {
        columns.push_back({"unit cost", "the unit cost of", detail::spelt_costs(solution)});
        columns.push_back(spend);
    }
    return columns;
}

/// Values from floating point stand for any that agree with them to nine digits.
void allow_for_rounding(std::vector<Number>& values, const detail::Column& given) {
    for (Vertex item = 0; item < given.size(); ++item) {
        if (given[item] &&
            abs(*given[item] - values[item]) <= values[item] * requirements::residual_limit()) {
            values[item] = *given[item];
        }
    }
}

Verdict verify_listing(const Input<Problem>& input, const Solution& solution,
                       const Source& answer) {
    std::vector<Expected> columns = expected_columns(input.problem, solution);
    std::vector<detail::Role> roles;
    roles.reserve(columns.size());
    for (const Expected& column : columns) {
        roles.push_back({.name = column.header, .required = roles.empty()});
    }
    detail::Listing listing(answer, input.problem.graph, {"item", {"material", "product", "name"}},
                            roles);
    if (listing.is_csv()) {
        // A shopping list may leave out what is not bought.
        listing.fill_gaps(0, 0);
    } else if (const auto gap = listing.gap(detail::plain_count(input))) {
        return *gap;
    }
    for (std::size_t index = 0; solution.residual && index < columns.size(); ++index) {
        allow_for_rounding(columns[index].values, listing.column(index));
    }
    Verdict verdict = listing.compare(columns);
    if (verdict.status == Verdict::Status::correct && solution.residual) {
        verdict.message += ", found in floating point, to nine digits";
    }
    return verdict;
}

}  // namespace

Verdict verify(const Input<Problem>& input, const Source& answer) {
    // Solving comes first even for JSON: it refuses any loop in which balance proves nothing.
    const Solution solution = detail::proved_solution(input.problem);
    if (!detail::is_json(answer)) {
        return verify_listing(input, solution, answer);
    }
    const Solution claim = detail::read_json(answer, input.problem);
    Verdict verdict = detail::by_certificate(check(input.problem, claim));
    if (verdict.status == Verdict::Status::correct && claim.residual) {
        verdict.message += ", within a residual of " + detail::residual_text(*claim.residual);
    }
    return verdict;
}

}  // namespace potentia::io
