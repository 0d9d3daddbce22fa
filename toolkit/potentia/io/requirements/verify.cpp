#include <potentia/io/answers/listing.hpp>
#include <potentia/io/requirements/answer.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/detail/loops.hpp>
#include <potentia/requirements/variants.hpp>

namespace potentia::io {
namespace {

using requirements::Problem;
using requirements::Solution;

using Expected = detail::Listing::Expected;

using Status = Verdict::Status;

/// A proved solution, to hold an answer against that has no proof of its own.
class Reference {
public:
    explicit Reference(const Input<Problem>& input)
        : input_(input), problem_(input.problem), solution_(detail::proved_solution(problem_)) {
        if (!solution_.worths.empty()) {
            const requirements::detail::Loops loops(problem_);
            below_ = loops.below(loops.members);
            above_ = loops.above(loops.members);
        }
    }

    Verdict judge_listing(const Source& answer) const {
        std::vector<Expected> columns = csv_columns();
        std::vector<detail::Role> roles;
        roles.reserve(columns.size());
        for (const Expected& column : columns) {
            roles.push_back({.name = column.header, .required = roles.empty()});
        }
        detail::Listing listing(answer, problem_.graph, {"item", {"material", "product", "name"}},
                                roles);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (columns[index].values.empty() && !listing.column(index).empty()) {
                throw InputError(answer.name, 0,
                                 say("its '{}' cannot be judged without {}; give that again",
                                     columns[index].header, Setting{"prices"}));
            }
        }
        if (listing.is_csv()) {
            // A shopping list may leave out what is not bought.
            listing.fill_gaps(0, 0);
        } else if (const auto gap = listing.gap(detail::plain_count(input_))) {
            return *gap;
        }
        Verdict verdict = listing.compare(columns);
        return verdict.status == Status::correct ? correct() : verdict;
    }

    /// Earlier releases rounded every value of a plan in floating point, and gave no bounds.
    bool matches(const Solution& claim) const {
        const auto same = [](const std::vector<Number>& given, const std::vector<Number>& right,
                             const std::vector<bool>& is_fed) {
            Vertex item = 0;
            return std::ranges::equal(given, right, [&](const Number& a, const Number& b) {
                return detail::stands_for(a, b, !is_fed.empty() && is_fed[item++]);
            });
        };
        if (claim.runs.size() != solution_.runs.size() ||
            claim.uses.size() != solution_.uses.size()) {
            return false;
        }
        bool feeds_spend = false;
        for (Vertex item = 0; item < below_.size(); ++item) {
            feeds_spend = feeds_spend || (below_[item] && solution_.buy[item] != 0);
        }
        return same(claim.buy, solution_.buy, below_) &&
               same(claim.gross, solution_.gross, below_) &&
               same(made(claim), made(solution_), below_) &&
               same(detail::spelt_costs(claim), detail::spelt_costs(solution_), above_) &&
               same(claim.uses, solution_.uses, above_) &&
               detail::stands_for(claim.spend, solution_.spend, feeds_spend);
    }

    Verdict correct() const {
        return {Status::correct,
                text_of("the answer matches a proved solution{}",
                        below_.empty() ? "" : ", to nine digits where a loop feeds it")};
    }

private:
    std::vector<Number> made(const Solution& plan) const {
        std::vector<Number> amounts = plan.runs;
        for (Vertex item = 0; item < amounts.size(); ++item) {
            amounts[item] *= problem_.yield(item);
        }
        return amounts;
    }

    /// Only the first is required, and a plain answer is that one.
    std::vector<Expected> csv_columns() const {
        if (problem_.where_used) {
            return {{"quantity", "the use in", detail::uses_above(problem_, solution_), above_}};
        }
        Expected stock{"stock", "the amount to take from stock of", {}, below_};
        Expected spend{"spend", "the spend on", {}, below_};
        for (Vertex item = 0; item < problem_.graph.vertex_count; ++item) {
            const detail::PlanRow row = detail::plan_row(problem_, solution_, item);
            stock.values.push_back(row.stock);
            spend.values.push_back(row.spend);
        }
        spend.values.resize(problem_.prices.size());
        return {{"buy", "the amount to buy of", solution_.buy, below_},
                {"gross", "the gross need for", solution_.gross, below_},
                stock,
                {"make", "the amount to make of", made(solution_), below_},
                {"unit cost", "the unit cost of", detail::spelt_costs(solution_), above_},
                spend};
    }

    const Input<Problem>& input_;
    const Problem& problem_;
    Solution solution_;
    /// By item, if there are loops: one feeds its need, and its cost.
    std::vector<bool> below_;
    std::vector<bool> above_;
};

}  // namespace

Verdict verify(const Input<Problem>& input, const Source& answer) {
    if (!detail::is_json(answer)) {
        return Reference(input).judge_listing(answer);
    }
    const Solution claim = detail::read_json(answer, input.problem);
    Verdict verdict = detail::by_certificate(check(input.problem, claim));
    if (verdict.status == Status::correct) {
        verdict.message +=
            claim.lower.gross.empty() ? "" : ", to within 1e-11 of each value that a loop feeds";
        return verdict;
    }
    // This also refuses a problem that has no solution, for which no answer is to blame.
    const Reference reference(input);
    return claim.residual && claim.lower.gross.empty() && reference.matches(claim)
               ? reference.correct()
               : verdict;
}

}  // namespace potentia::io
