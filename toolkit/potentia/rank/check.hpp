#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/rank/problem.hpp>
#include <potentia/rank/solution.hpp>

#include <optional>

namespace potentia::rank {

/// Proves by LP duality, in exact numbers, that the ranks are optimal, or names the vertex or arc
/// at fault. It accepts every optimal ranking, not only the least. If the solution does not claim
/// to be optimal, it proves only that the ranks are feasible and cost the objective. Any `highest`
/// or `lower_bound` is proved as well. Linear time, but for sorting the arcs of a shared objective
/// and the ranks under a limit on width.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

}  // namespace potentia::rank
