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

/// Which of the optimal rankings to give.
enum class Align {
    /// The least, which solve() gives.
    bottom,
    /// The greatest of that height.
    top,
    /// One of that height whose layers are nearer one width, by a local search.
    balance,
};

/// Moves the ranks of a solution that has passed check(), from the least optimum to another that
/// its flows prove. Throws UnsupportedError for a heuristic's solution, and under a limit on width.
void align(const Problem& problem, Solution& proved, Align how);

}  // namespace potentia::rank
