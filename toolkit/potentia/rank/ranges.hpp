#pragma once

#include <potentia/rank/problem.hpp>
#include <potentia/rank/solution.hpp>

#include <vector>

namespace potentia::rank {

/// By vertex, the greatest rank that it has in any optimum no taller than `solution`, which is an
/// optimum of `problem` with its flows. Together they are an optimal ranking too. One Dijkstra
/// pass. Throws UnsupportedError for the solution of a heuristic.
std::vector<Rank> highest_ranks(const Problem& problem, const Solution& solution);

/// Sets `highest` to those ranks and proves them, for a solution that has passed check() already.
void add_ranges(const Problem& problem, Solution& proved);

}  // namespace potentia::rank
