#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/graph/variant.hpp>
#include <potentia/requirements/problem.hpp>
#include <potentia/requirements/solution.hpp>

#include <span>

namespace potentia::requirements {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// With no variant named, a loop that the problem allows goes to leontief, which is exact
/// unless the loop is large. Throws CycleError for any other loop and for one that uses up at least
/// what it makes, UnsupportedError if the variant cannot take the problem, and Error for a problem
/// that is not valid.
Solution solve(const Problem& problem, const Options& options = {});

}  // namespace potentia::requirements
