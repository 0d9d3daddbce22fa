#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/pipeline/solution.hpp>

namespace potentia::pipeline {

/// Proves, in exact numbers, that the stages meet the goal with the fewest registers, and that what
/// the goal leaves open is least. Or else it names the vertex or arc at fault. It accepts every
/// optimum. Linear time in the problem and the solution, but for sorting the arcs by width.
/// Throws CycleError if the arcs close a cycle.
std::optional<Flaw> check(const Problem& problem, const Solution& solution);

/// The first part of that: the stages keep the arcs, the ports, and the solution's own clock and
/// stage count, which are the goal's if it has them.
std::optional<Flaw> check_feasible(const Problem& problem, const Solution& solution);

}  // namespace potentia::pipeline
