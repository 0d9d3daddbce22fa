#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/graph/variant.hpp>
#include <potentia/requirements/problem.hpp>
#include <potentia/requirements/solution.hpp>

#include <span>

namespace potentia::requirements {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// Throws CycleError if a product goes into itself, and Error for a problem that is not valid.
Solution solve(const Problem& problem, const Options& options = {});

}  // namespace potentia::requirements
