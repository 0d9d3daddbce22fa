#pragma once

#include <potentia/rank/constraints.hpp>
#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

/// Sets the order and the start of a system that has the rows of the arcs and no others yet.
/// Throws CycleError.
void start_from_longest_paths(const Problem& problem, System& system);

/// The least ranks with a >= 0 that keep all the rows of `system`, in linear time.
/// Throws ConflictError.
std::vector<Rank> least_feasible(const Problem& problem, const System& system,
                                 const std::vector<Constraint>& constraints);

}  // namespace potentia::rank::detail
