#pragma once

#include <potentia/rank/problem.hpp>

#include <vector>

namespace potentia::rank {

struct BrokenCycles {
    /// These arcs now run the other way.
    std::vector<ArcIndex> reversed;
    /// These arcs from a vertex to itself are now ignored.
    std::vector<ArcIndex> loops;
};

/// How to choose the arcs to reverse. No rule is sure to find the fewest, or the lightest.
enum class CycleRule {
    /// The back arcs of a depth-first search in input order, so that a main line keeps its order.
    order,
    /// Seeks a small total weight.
    weight,
    /// Seeks few arcs, by the rule of Eades, Lin and Smyth (1993).
    greedy,
};

/// Makes the arcs acyclic in place. A group counts as one vertex, so a path that leaves a group and
/// comes back is broken too. O((n + m) log n).
BrokenCycles break_cycles(Problem& problem, CycleRule rule = CycleRule::order);

/// By arc: it lies on a cycle in that sense, and so some rule might reverse it.
std::vector<bool> arcs_on_cycles(const Problem& problem);

}  // namespace potentia::rank
