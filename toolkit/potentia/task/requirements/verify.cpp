#include <potentia/task/requirements/answer.hpp>

namespace potentia::task {
namespace {

/// A stored answer of version 1 may have rounded every value of a plan, and given no bounds.
bool is_rounded_from(const requirements::Problem& problem, const requirements::Solution& claim,
                     const requirements::Solution& right) {
    using io::detail::is_close_enough;
    if (claim.buy.size() != right.buy.size() || claim.gross.size() != right.gross.size() ||
        claim.runs.size() != right.runs.size() || claim.uses.size() != right.uses.size() ||
        claim.unit_costs.size() != right.unit_costs.size()) {
        return false;
    }
    const LoopReach reach(problem, right);
    bool feeds_spend = false;
    for (Vertex item = 0; item < right.buy.size(); ++item) {
        const bool need = reach.feeds_need(item);
        const bool cost = reach.feeds_cost(item);
        const Number yield = problem.yield(item);
        if (!is_close_enough(claim.buy[item], right.buy[item], need) ||
            !is_close_enough(claim.gross[item], right.gross[item], need) ||
            !is_close_enough(claim.runs[item] * yield, right.runs[item] * yield, need) ||
            !(right.uses.empty() || is_close_enough(claim.uses[item], right.uses[item], cost)) ||
            !(right.unit_costs.empty() ||
              is_close_enough(claim.unit_costs[item].value_or(-1),
                              right.unit_costs[item].value_or(-1), cost))) {
            return false;
        }
        feeds_spend = feeds_spend || (need && right.buy[item] != 0);
    }
    return is_close_enough(claim.spend, right.spend, feeds_spend);
}

}  // namespace

io::Verdict RequirementsTask::matched_plan(const Solution& right) const {
    io::Verdict verdict = matched();
    verdict.message += right.worths.empty() ? "" : ", to nine digits where a loop feeds it";
    return verdict;
}

io::Verdict RequirementsTask::judge_listing(const io::Source& answer) const {
    const Solution right = proved(problem_);
    const io::AnswerTable table = tabulate(right);
    listing(answer, table).require_match();
    return matched_plan(right);
}

io::Verdict RequirementsTask::judge(const Solution& claim) const try {
    io::Verdict verdict = TaskOf::judge(claim);
    verdict.message +=
        claim.lower.gross.empty() ? "" : ", to within 1e-11 of each value that a loop feeds";
    return verdict;
} catch (const io::WrongAnswer&) {
    // This also refuses a problem that has no solution, for which no answer is to blame.
    const Solution right = proved(problem_);
    if (claim.residual && claim.lower.gross.empty() && !problem_.schedule && !problem_.can_build &&
        is_rounded_from(problem_, claim, right)) {
        return matched_plan(right);
    }
    throw;
}

io::Verdict RequirementsTask::judge_json(io::Fields& json) const {
    if (problem_.prices.empty() || !input_.are_costs_optional || json.has("unit_costs") ||
        json.has("spend")) {
        return TaskOf::judge_json(json);
    }
    Input unpriced = input_;
    unpriced.problem.prices.clear();
    return RequirementsTask(unpriced).judge_json(json);
}

}  // namespace potentia::task
