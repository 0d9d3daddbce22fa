#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/requirements/problem.hpp>
#include <potentia/requirements/solution.hpp>

#include <optional>

namespace potentia::requirements {

/// The greatest residual that a solution may state: 1e-9.
Number residual_limit();

/// Proves every equation of the plan, the costs and the uses, or names an item whose equation
/// fails. Linear time, in exact numbers. Without a loop the equations have one solution, so this
/// proves the answer. A solution that states a residual must keep within it, and must prove that
/// its loops make more than they use up, which leaves one solution again.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

/// The greatest error in any of those equations, as a share of the amounts in it.
/// Throws Error if the solution does not have the shape that the problem asks for.
Number residual(const Problem& problem, const Solution& solution);

}  // namespace potentia::requirements
