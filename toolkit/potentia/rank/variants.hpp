#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/graph/variant.hpp>
#include <potentia/rank/problem.hpp>
#include <potentia/rank/solution.hpp>

#include <span>

namespace potentia::rank {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// Throws CycleError if the arcs close a cycle, ConflictError if the constraints cannot all hold,
/// UnsupportedError if the variant cannot take the problem, and Error for one that is not valid.
Solution solve(const Problem& problem, const Options& options = {});

}  // namespace potentia::rank
