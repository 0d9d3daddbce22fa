#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/graph/variant.hpp>
#include <potentia/periods/problem.hpp>
#include <potentia/periods/solution.hpp>

#include <span>

namespace potentia::periods {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// Throws LimitError if a distance has too many digits, and Error for a problem that is not valid.
Solution solve(const Problem& problem, const Options& options = {});

}  // namespace potentia::periods
