#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/requirements/problem.hpp>
#include <potentia/requirements/solution.hpp>

#include <optional>

namespace potentia::requirements {

/// The greatest residual that a solution may state: 1e-9.
Number residual_limit();

/// The most by which a value that a loop feeds may be off, as a share of the true value: 1e-11.
Number error_limit();

/// Proves the plan, its orders, costs and uses, or names an item at fault. Linear time, in exact
/// numbers. It proves that there is no loop, or that every loop is allowed and makes more than it
/// uses up, so that the equations have one solution; and then that they hold exactly. A solution
/// with bounds instead has each value that a loop feeds proved to within error_limit(), and all
/// others exactly. No field of a solution sets a tolerance.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

}  // namespace potentia::requirements
