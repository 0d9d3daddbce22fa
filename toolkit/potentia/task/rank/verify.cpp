#include <potentia/graph/detail/say.hpp>
#include <potentia/task/rank/answer.hpp>

namespace potentia::task {
namespace {

using io::Verdict;

void require_none_below_zero(const Digraph& graph, const std::vector<rank::Rank>& ranks) {
    for (Vertex vertex = 0; vertex < graph.vertex_count && vertex < ranks.size(); ++vertex) {
        if (ranks[vertex] < 0) {
            throw io::WrongAnswer(text_of("vertex {} has rank {}, but ranks begin at 0",
                                          graph.name(vertex), ranks[vertex]));
        }
    }
}

/// Under a limit on width nobody promises the optimum, so feasible ranks are a right answer.
Verdict within_bound(const Number& objective, const Number& lower_bound) {
    return {Verdict::Status::correct,
            text_of("the ranks are feasible, but not proved optimal: they cost {}, and none cost "
                    "less than {}",
                    objective, lower_bound),
            objective, lower_bound};
}

/// What `judge` says of an answer that breaks the cycles in its own way.
Verdict as_reversed(const RankTask::Input& theirs, const RankTask::Input& ours, auto judge) {
    const std::string remark =
        theirs.reversed == ours.reversed
            ? ""
            : text_of(", for the graph as the answer reverses it, in {} of its arcs",
                      theirs.reversed.size());
    try {
        Verdict verdict = judge(RankTask(theirs));
        verdict.message += remark;
        return verdict;
    } catch (const io::WrongAnswer& wrong) {
        throw io::WrongAnswer(wrong.what() + remark);
    }
}

/// Layers counted from the top do not tell how high that is. If any height meets bounds that
/// count from the bottom, the least that meets the lower ones does.
Number least_top(const rank::Problem& problem, const std::vector<rank::Rank>& layers) {
    Number top = std::ranges::max(layers);
    for (const rank::Bound& bound : problem.bounds) {
        top = std::max(top, Number(layers[bound.vertex]) +
                                (problem.bounds_from_top ? 0 : bound.min.value_or(0)));
    }
    return top;
}

}  // namespace

/// Ranks without a flow: they are optimal if they are feasible and cost what a proved optimum does.
Verdict RankTask::judge_ranks(Solution claim) const {
    Problem unlimited = problem_;
    unlimited.max_width.reset();
    Solution reference = proved(unlimited);
    const Number optimum = reference.objective;
    reference.highest = std::exchange(claim.highest, {});
    claim.optimal = false;
    io::require_flawless(check(problem_, claim));
    if (claim.objective != optimum && problem_.max_width && reference.highest.empty()) {
        return within_bound(claim.objective, optimum);
    }
    if (claim.objective != optimum) {
        return {
            Verdict::Status::suboptimal,
            text_of("the ranks are feasible but not optimal: they cost {} and the optimum is {}",
                    claim.objective, optimum),
            claim.objective, optimum};
    }
    // Any optimal flow proves any optimal ranks, and so their ranges.
    reference.ranks = std::move(claim.ranks);
    reference.top = claim.top;
    io::require_flawless(reference.highest.empty() ? std::nullopt : check(problem_, reference));
    return {Verdict::Status::correct, "the ranks are optimal, with objective " + optimum.decimal(),
            optimum, optimum};
}

Verdict RankTask::judge_listing(const io::Source& answer) const {
    Solution claim;
    const io::AnswerTable table = tabulate(claim);
    const io::Listing given = listing(answer, table);
    claim.ranks = given.whole_numbers("rank");
    claim.highest = given.whole_numbers("highest");
    require_none_below_zero(graph(), claim.ranks);
    if (input_.counts_from_top()) {
        const Number top = least_top(problem_, claim.ranks);
        turn_over(claim, top);
        claim.top = problem_.bounds_from_top ? top.to_int64() : std::nullopt;
    }
    const auto judge_by = [&](const RankTask& task) {
        claim.objective = cost(task.problem_, claim.ranks);
        return task.judge_ranks(claim);
    };
    try {
        return judge_by(*this);
    } catch (const io::WrongAnswer& wrong) {
        if (!input_.broken) {
            throw;
        }
        // Ranks alone tell which arcs they reverse, but for any that they leave level.
        try {
            return as_reversed(io::detail::broken_by(input_, claim.ranks), input_, judge_by);
        } catch (const CycleError&) {
            throw io::WrongAnswer(wrong);
        } catch (const ConflictError&) {
            throw io::WrongAnswer(wrong);
        }
    }
}

Verdict RankTask::judge(const Solution& claim) const {
    require_none_below_zero(graph(), claim.ranks);
    if (input_.has_ranges && claim.highest.empty()) {
        throw io::WrongAnswer("the answer has no highest ranks");
    }
    Solution flowing = claim;
    flowing.optimal =
        !claim.flows.empty() && claim.lower_bound.value_or(claim.objective) == claim.objective;
    Verdict verdict{
        Verdict::Status::correct,
        "the flow proves the ranks optimal, with objective " + claim.objective.decimal(),
        claim.objective, claim.objective};
    if (flowing.optimal || (claim.lower_bound && problem_.max_width)) {
        io::require_flawless(check(problem_, flowing));
        verdict = flowing.optimal ? verdict : within_bound(claim.objective, *claim.lower_bound);
    } else {
        verdict = judge_ranks(claim);
    }
    if (claim.optimal && verdict.status == Verdict::Status::correct &&
        verdict.objective != verdict.optimum) {
        throw io::WrongAnswer("the answer says that it is optimal; " + verdict.message);
    }
    return verdict;
}

Verdict RankTask::judge_json(io::Fields& json) const {
    if (!input_.broken || !json.has("reversed")) {
        return TaskOf::judge_json(json);
    }
    std::vector<ArcIndex> stated;
    json.list("reversed", stated);
    const Input theirs =
        io::detail::broken_otherwise(input_, [&](const Input& whole, ArcIndex arc) {
            return std::ranges::binary_search(stated, arc) !=
                   std::ranges::binary_search(whole.reversed, arc);
        });
    return as_reversed(theirs, input_,
                       [&](const RankTask& task) { return task.TaskOf::judge_json(json); });
}

}  // namespace potentia::task
