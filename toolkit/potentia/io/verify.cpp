#include <potentia/io/verify.hpp>

#include <potentia/io/detail/json_answer.hpp>
#include <potentia/io/detail/judge.hpp>
#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/variants.hpp>

namespace potentia::io {
namespace {

using Status = Verdict::Status;

/// Ranks without a flow: they are optimal if they are feasible and cost what a proved optimum does.
Verdict verify_ranks(const rank::Problem& problem, const rank::Solution& claim) {
    const Number optimum = detail::proved_solution(problem).objective;
    if (const auto flaw = check(problem, claim)) {
        return {Status::wrong, flaw->message};
    }
    const std::string cost = claim.objective.decimal();
    if (claim.objective != optimum) {
        return {Status::suboptimal,
                "the ranks are feasible but not optimal: they cost " + cost +
                    " and the optimum is " + optimum.decimal(),
                claim.objective, optimum};
    }
    return {Status::correct, "the ranks are optimal, with objective " + cost, optimum, optimum};
}

}  // namespace

Verdict verify(const Input<rank::Problem>& input, const Source& answer) {
    const rank::Problem& problem = input.problem;
    rank::Solution claim;
    if (detail::is_json(answer)) {
        claim = detail::read_json(answer, problem);
        if (!claim.optimal) {
            return verify_ranks(problem, claim);
        }
        if (const auto flaw = check(problem, claim)) {
            return {Status::wrong, flaw->message};
        }
        return {Status::correct,
                "the flow proves the ranks optimal, with objective " + claim.objective.decimal(),
                claim.objective, claim.objective};
    }
    const detail::Listing listing(answer, problem.graph, {"vertex", {"node", "name"}},
                                  {{"rank", {"layer", "level"}}});
    if (const auto gap = listing.gap(problem.graph.vertex_count)) {
        return *gap;
    }
    for (const std::optional<Number>& rank : listing.column(0)) {
        if (!rank->to_int64()) {
            throw InputError(answer.name, 0, "a rank must be a whole number of at most 64 bits");
        }
        claim.ranks.push_back(*rank->to_int64());
    }
    claim.objective = cost(problem, claim.ranks);
    claim.optimal = false;
    return verify_ranks(problem, claim);
}

Verdict verify(const Input<periods::Problem>& input, const Source& answer) {
    const periods::Problem& problem = input.problem;
    if (detail::is_json(answer)) {
        return detail::by_certificate(check(problem, detail::read_json(answer, problem)));
    }
    const detail::Listing listing(answer, problem.graph, {"vertex", {"node", "name"}},
                                  {{"period"}, {.name = "phase", .required = false}});
    if (const auto gap = listing.gap(problem.graph.vertex_count)) {
        return *gap;
    }
    const periods::Solution solution = detail::proved_solution(problem);
    return listing.compare(
        {{solution.periods, "the period of"}, {solution.phases, "the phase of"}});
}

}  // namespace potentia::io
