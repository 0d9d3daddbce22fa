#pragma once

#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>
#include <potentia/rank/problem.hpp>

#include <string>
#include <vector>

namespace potentia::rank {

struct Solution {
    /// The answer, by vertex.
    std::vector<Rank> ranks;
    Number objective;
    /// False if a heuristic gave the ranks: they are feasible, and there are no flows.
    bool optimal = true;
    /// The certificate, by arc: a dual flow whose value is the objective.
    std::vector<Number> flows;
    /// That flow on the groups and bounds, in the order of constraints(problem).
    std::vector<Number> constraint_flows;
    /// Empty, or by vertex what highest_ranks() gave. The checker proves it too.
    std::vector<Rank> highest;

    std::string variant;
    std::vector<Counter> counters;
};

/// The sum of weight * (a[x] - a[y]) over the arcs that are not ignored, for one rank per vertex.
Number cost(const Problem& problem, const std::vector<Rank>& ranks);

}  // namespace potentia::rank
