#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/pipeline/solution.hpp>

#include <span>

namespace potentia::pipeline {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// Throws CycleError if the arcs close a cycle, ConflictError if the goal cannot be met, and Error
/// for a problem that is not valid or has no goal.
Solution solve(const Problem& problem, const Options& options = {});

}  // namespace potentia::pipeline
