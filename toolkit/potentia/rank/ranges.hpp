#pragma once

#include <potentia/rank/problem.hpp>
#include <potentia/rank/solution.hpp>

namespace potentia::rank {

/// For a solution that has passed check(), sets and proves `highest`: by vertex, the greatest rank
/// that it has in any optimum no taller than this. Together they are an optimal ranking too. One
/// Dijkstra pass. Throws UnsupportedError for the solution of a heuristic.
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
