#pragma once

#include <potentia/difference/problem.hpp>

#include <span>

namespace potentia::difference {

/// Every way to solve the problem, the default first.
std::span<const Variant<Problem, Solution>> variants();

/// Throws InfeasibleError, UnboundedError, UnsupportedError if the variant cannot take the problem,
/// and Error for one that is not valid. A heuristic may not notice that a problem is unbounded.
Solution solve(const Problem& problem, const Options& options = {});

/// The same answer, from the ranks and flows of a problem that has since been edited. Any start
/// will do; it saves the most where vertices and rows keep their positions, and new ones come last.
/// The variants auto and primal-dual use it, and the others begin afresh.
Solution solve_from(const Problem& problem, const Solution& start, const Options& options = {});

/// Proves by LP duality, in exact numbers, that the ranks are optimal, or names the vertex or row
/// at fault. It accepts every optimal ranking, not only the least. If the solution does not claim
/// to be optimal, it proves only that the ranks are feasible and cost the objective. Linear time.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

}  // namespace potentia::difference
