#include <potentia/io/answers/answer.hpp>
#include <potentia/io/answers/listing.hpp>
#include <potentia/io/rank/answer.hpp>
#include <potentia/io/rank/reversal.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/variants.hpp>

#include <algorithm>

namespace potentia::io {
namespace {

using Status = Verdict::Status;

Verdict below_zero(const rank::Problem& problem, Vertex vertex, const Number& rank) {
    return {Status::wrong, text_of("vertex {} has rank {}, but ranks begin at 0",
                                   problem.graph.name(vertex), rank)};
}

/// Under a limit on width nobody promises the optimum, so feasible ranks are a right answer.
Verdict within_bound(const Number& objective, const Number& lower_bound) {
    return {Status::correct,
            text_of("the ranks are feasible, but not proved optimal: they cost {}, and none cost "
                    "less than {}",
                    objective, lower_bound),
            objective, lower_bound};
}

/// Ranks without a flow: they are optimal if they are feasible and cost what a proved optimum does.
Verdict verify_ranks(const rank::Problem& problem, rank::Solution claim) {
    rank::Problem unlimited = problem;
    unlimited.max_width.reset();
    rank::Solution reference = detail::proved_solution(unlimited);
    const Number optimum = reference.objective;
    reference.highest = std::exchange(claim.highest, {});
    if (const auto flaw = check(problem, claim)) {
        return {Status::wrong, flaw->message};
    }
    if (claim.objective != optimum && problem.max_width && reference.highest.empty()) {
        return within_bound(claim.objective, optimum);
    }
    if (claim.objective != optimum) {
        return {
            Status::suboptimal,
            text_of("the ranks are feasible but not optimal: they cost {} and the optimum is {}",
                    claim.objective, optimum),
            claim.objective, optimum};
    }
    // Any optimal flow proves any optimal ranks, and so their ranges.
    reference.ranks = std::move(claim.ranks);
    reference.top = claim.top;
    if (const auto flaw = reference.highest.empty() ? std::nullopt : check(problem, reference)) {
        return {Status::wrong, flaw->message};
    }
    return {Status::correct, "the ranks are optimal, with objective " + optimum.decimal(), optimum,
            optimum};
}

/// The verdict on an answer that breaks the cycles in its own way.
Verdict as_reversed(Verdict verdict, const Input<rank::Problem>& theirs,
                    const Input<rank::Problem>& ours) {
    if (theirs.reversed != ours.reversed) {
        verdict.message += text_of(", for the graph as the answer reverses it, in {} of its arcs",
                                   theirs.reversed.size());
    }
    return verdict;
}

/// Ranks alone tell which arcs they reverse, but for any that they leave level.
Verdict verify_bare_ranks(const Input<rank::Problem>& input, rank::Solution claim) {
    const auto verdict_for = [&](const rank::Problem& problem) {
        claim.objective = cost(problem, claim.ranks);
        return verify_ranks(problem, claim);
    };
    Verdict verdict = verdict_for(input.problem);
    if (verdict.status != Status::wrong || !input.broken) {
        return verdict;
    }
    const Input<rank::Problem> theirs = detail::broken_by(input, claim.ranks);
    try {
        return as_reversed(verdict_for(theirs.problem), theirs, input);
    } catch (const CycleError&) {
        return verdict;
    } catch (const ConflictError&) {
        return verdict;
    }
}

/// Layers counted from the top do not tell how high that is. If any height meets bounds that
/// count from the bottom, the least that meets the lower ones does.
Number least_top(const rank::Problem& problem, const detail::Column& layers) {
    Number top = *std::ranges::max(layers);
    for (const rank::Bound& bound : problem.bounds) {
        top = std::max(
            top, *layers[bound.vertex] + (problem.bounds_from_top ? 0 : bound.min.value_or(0)));
    }
    return top;
}

Verdict verify_listing(const Input<rank::Problem>& input, const Source& answer) {
    const rank::Problem& problem = input.problem;
    const Vertex n = problem.graph.vertex_count;
    detail::Listing listing(answer, problem.graph, {"vertex", {"node", "name"}},
                            {{"rank", {"layer", "level"}}, {.name = "highest", .required = false}});
    if (input.has_ranges) {
        listing.split_in_two(n);
    }
    for (const std::size_t column : {0, 1}) {
        const bool is_needed = column == 0 || input.has_ranges || !listing.column(1).empty();
        if (const auto gap = is_needed ? listing.gap(n, column) : std::nullopt) {
            return *gap;
        }
    }
    for (Vertex vertex = 0; vertex < n; ++vertex) {
        if (const Number& given = *listing.column(0)[vertex]; given < 0) {
            return below_zero(problem, vertex, given);
        }
    }
    const Number top = input.counts_from_top() ? least_top(problem, listing.column(0)) : 0;
    rank::Solution claim;
    for (const std::size_t column : {0, 1}) {
        for (const std::optional<Number>& value : listing.column(column)) {
            (column == 0 ? claim.ranks : claim.highest)
                .push_back(
                    detail::to_rank(input.counts_from_top() ? top - *value : *value, answer.name));
        }
    }
    if (problem.bounds_from_top) {
        claim.top = detail::to_rank(top, answer.name);
    }
    claim.optimal = false;
    return verify_bare_ranks(input, std::move(claim));
}

Verdict verify_solution(const Input<rank::Problem>& input, const rank::Solution& claim) {
    for (Vertex vertex = 0;
         vertex < input.problem.graph.vertex_count && vertex < claim.ranks.size(); ++vertex) {
        if (claim.ranks[vertex] < 0) {
            return below_zero(input.problem, vertex, claim.ranks[vertex]);
        }
    }
    if (input.has_ranges && claim.highest.empty()) {
        return {Status::wrong, "the answer has no highest ranks"};
    }
    if (!claim.optimal && !(claim.lower_bound && input.problem.max_width)) {
        return verify_ranks(input.problem, claim);
    }
    if (const auto flaw = check(input.problem, claim)) {
        return {Status::wrong, flaw->message};
    }
    if (!claim.optimal) {
        return within_bound(claim.objective, *claim.lower_bound);
    }
    return {Status::correct,
            "the flow proves the ranks optimal, with objective " + claim.objective.decimal(),
            claim.objective, claim.objective};
}

Verdict verify_json(const Input<rank::Problem>& input, const detail::JsonRecord& json,
                    const std::string& file) {
    const bool claims_optimum = json.has("optimal") && json.truth("optimal");
    Verdict verdict = verify_solution(input, detail::read_json(json, file, input));
    if (claims_optimum && verdict.status == Status::correct &&
        verdict.objective != verdict.optimum) {
        return {Status::wrong, "the answer says that it is optimal; " + verdict.message};
    }
    return verdict;
}

}  // namespace

Verdict verify(const Input<rank::Problem>& input, const Source& answer) {
    if (!detail::is_json(answer)) {
        return verify_listing(input, answer);
    }
    const detail::JsonRecord json = detail::read_header(answer, "rank", input.problem.graph);
    if (!input.broken || !json.has("reversed")) {
        return verify_json(input, json, answer.name);
    }
    const std::vector<Number> stated = json.numbers("reversed");
    const Input<rank::Problem> theirs =
        detail::broken_otherwise(input, [&](const Input<rank::Problem>& whole, ArcIndex arc) {
            return std::binary_search(stated.begin(), stated.end(), Number(arc)) !=
                   std::ranges::binary_search(whole.reversed, arc);
        });
    return as_reversed(verify_json(theirs, json, answer.name), theirs, input);
}

}  // namespace potentia::io
