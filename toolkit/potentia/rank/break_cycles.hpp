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

/// Makes the arcs acyclic in place, by the greedy rule of Eades, Lin and Smyth (1993) inside each
/// strong component. The set that it reverses is small, not smallest. A group counts as one vertex,
/// so a path that leaves a group and comes back is broken too. O((n + m) log n).
BrokenCycles break_cycles(Problem& problem);

}  // namespace potentia::rank
