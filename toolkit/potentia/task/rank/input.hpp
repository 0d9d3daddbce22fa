#pragma once

#include <potentia/io/origin.hpp>
#include <potentia/rank/break_cycles.hpp>
#include <potentia/rank/ranges.hpp>

namespace potentia::io {

template <>
struct Input<rank::Problem> {
    rank::Problem problem;
    Origin origin;
    /// The arcs that run the other way in the problem than in the file, in rising order.
    std::vector<ArcIndex> reversed = {};
    /// Answers count from the top: they give rank::Solution::height() - a.
    bool top_down = false;
    /// To pass verify(), an answer must give the highest ranks too.
    bool has_ranges = false;
    /// What DOT's TBbalance asks for; see rank::align().
    rank::Align align = rank::Align::bottom;
    /// An option has set `align`, so a heuristic's answer is refused.
    bool must_align = false;
    /// After break_cycles(), the arcs that it turned. verify() then lets an answer turn others.
    std::optional<std::vector<ArcIndex>> broken = {};

    /// An answer counts as the bounds do, if those count from the top.
    bool counts_from_top() const { return top_down || problem.bounds_from_top; }
};

template <>
Input<rank::Problem> read(const Source& source, const ReadOptions& options);

/// Adds the groups and bounds of a CSV file with the column `vertex` and any of `group`, `min`,
/// `max`, and `rank`, which is both bounds. They count as `problem.bounds_from_top` says.
void add_pins(Input<rank::Problem>& input, const Source& pins, const ReadOptions& options = {});

/// Does rank::break_cycles(), and keeps `input.reversed` true to the file. Add any groups first.
void break_cycles(Input<rank::Problem>& input, rank::CycleRule rule = rank::CycleRule::order);

namespace detail {

/// An input whose cycles were broken, with those arcs on them reversed that `is_reversed` picks
/// instead. That is given the input as it was before any were broken.
Input<rank::Problem> broken_otherwise(
    Input<rank::Problem> input,
    const std::function<bool(const Input<rank::Problem>&, ArcIndex)>& is_reversed);

/// The same, for the arcs that `ranks` leave pointing up. A level arc goes by the greedy rule.
Input<rank::Problem> broken_by(const Input<rank::Problem>& input,
                               const std::vector<rank::Rank>& ranks);

}  // namespace detail
}  // namespace potentia::io
