#pragma once

#include <potentia/rank/constraints.hpp>
#include <potentia/rank/detail/system.hpp>

#include <span>

namespace potentia::rank::detail {

/// The least ranks with a >= 0 that keep the rows of the arcs. Throws CycleError.
std::vector<Rank> longest_paths(const Problem& problem, std::span<const Row> arcs);

/// The least ranks with a >= 0 that keep all the rows of `system`, in linear time.
/// Throws ConflictError.
std::vector<Rank> least_feasible(const Problem& problem, const System& system,
                                 const std::vector<Constraint>& constraints);

}  // namespace potentia::rank::detail
