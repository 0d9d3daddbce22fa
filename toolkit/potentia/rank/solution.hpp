#pragma once

#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>
#include <potentia/rank/problem.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace potentia::rank {

struct Solution {
    /// The answer, by vertex.
    std::vector<Rank> ranks;
    Number objective;
    /// False if a heuristic gave the ranks: they are feasible, and any flows prove `lower_bound`.
    bool optimal = true;
    /// The certificate, by arc: a dual flow whose value is the objective.
    std::vector<Number> flows;
    /// That flow on the groups and bounds, in the order of constraints(problem).
    std::vector<Number> constraint_flows;
    /// Empty, or by vertex what add_ranges() gave. The checker proves it too.
    std::vector<Rank> highest;

    std::string variant;
    std::vector<Counter> counters;

    /// For the shared objective, the flow on the rows by which it is reduced. For each vertex, and
    /// each weight among its arcs out from the greatest down, a point is added below the heads of
    /// those arcs and below the point before it. A lone first head serves as its own point.
    std::vector<Number> share_flows = {};
    /// With a max_width: the value of the flows, which is the optimum without that limit.
    std::optional<Number> lower_bound = {};
    /// For bounds that count from the top: the rank that they call 0. No vertex need have it.
    std::optional<Rank> top = {};

    /// The top, or else the greatest rank.
    Rank height() const { return top ? *top : ranks.empty() ? 0 : std::ranges::max(ranks); }
};

/// What one rank per vertex costs by the problem's objective, over the arcs that are not ignored.
Number cost(const Problem& problem, const std::vector<Rank>& ranks);

}  // namespace potentia::rank
