#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/requirements/problem.hpp>
#include <potentia/requirements/solution.hpp>

#include <optional>

namespace potentia::requirements {

/// Proves every balance equation, or names an item whose equation fails. Linear time.
/// Without a loop the equations have one solution, so this proves the answer.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

}  // namespace potentia::requirements
