#pragma once

#include <potentia/periods/problem.hpp>
#include <potentia/periods/solution.hpp>

namespace potentia::periods::detail {

/// Fills in the periods and phases of a solution that has its components and distances.
void derive_periods(const Problem& problem, Solution& solution);

}  // namespace potentia::periods::detail
