#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/periods/problem.hpp>
#include <potentia/periods/solution.hpp>

#include <optional>

namespace potentia::periods {

/// Proves that the components are strongly connected and maximal, that each period divides every
/// cycle and no larger number does, and that the phases follow; or names the vertex or arc at
/// fault. Linear time.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

}  // namespace potentia::periods
