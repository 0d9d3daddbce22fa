#pragma once

#include <potentia/difference/problem.hpp>

#include <span>

namespace potentia::difference {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// Throws InfeasibleError, UnboundedError, UnsupportedError if the variant cannot take the problem,
/// and Error for one that is not valid. A heuristic may not notice that a problem is unbounded.
Solution solve(const Problem& problem, const Options& options = {});

/// Proves by LP duality, in exact numbers, that the ranks are optimal, or names the vertex or row
/// at fault. It accepts every optimal ranking, not only the least. If the solution does not claim
/// to be optimal, it proves only that the ranks are feasible and cost the objective. Linear time.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

}  // namespace potentia::difference
