#pragma once

#include <potentia/rank/problem.hpp>

#include <string>
#include <vector>

namespace potentia::rank {

/// a[upper] - a[lower] >= gap. An end that is `none` stands for rank 0, or for Solution::top if
/// the bounds count from there.
struct Constraint {
    enum class Kind { same_rank, place, min, max, floor, height, maxlen };

    Vertex upper;
    Vertex lower;
    Rank gap;
    Kind kind;
    /// Which group, for same_rank and place.
    std::uint32_t group = none;
};

/// What the groups and bounds mean, as difference constraints in this fixed order:
///  - for each group, its first member against each other one, both ways; then, if it has a
///    place, its first member against each vertex outside it;
///  - for each bound, its min, then its max;
///  - if there is any bound or a max_height: for each vertex, a >= 0, then any a <= max_height;
///  - for each arc that is not ignored, any maxlen.
std::vector<Constraint> constraints(const Problem& problem);

/// Such as "a has rank at most 3".
std::string describe(const Problem& problem, const Constraint& constraint);

}  // namespace potentia::rank
