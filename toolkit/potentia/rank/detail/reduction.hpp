#pragma once

#include <potentia/difference/problem.hpp>
#include <potentia/rank/constraints.hpp>
#include <potentia/rank/solution.hpp>

namespace potentia::rank::detail {

/// A valid rank problem as difference constraints. A vertex's supply is its weight out less its
/// weight in. The rows are the arcs and then the constraints; an ignored arc's reads 0 >= 0.
struct Reduction {
    explicit Reduction(const Problem& problem);

    /// Ranks of the problem, with the flows and objective of `solution`, in the system's terms.
    difference::Solution restated(const std::vector<Rank>& ranks, const Solution& solution) const;

    std::vector<Constraint> constraints;
    difference::Problem system;
    /// An added last vertex that stands for rank 0, if there are bounds. All others lie above it.
    Vertex zero = none;
};

/// Proves `solution.highest`, for a solution whose ranks and flows are proved.
std::optional<Flaw> check_highest(const Problem& problem, const Reduction& reduction,
                                  const Solution& solution);

}  // namespace potentia::rank::detail
