#pragma once

#include <potentia/rank/break_cycles.hpp>
#include <potentia/task/rank/input.hpp>

namespace potentia::io {

/// Adds the groups and bounds of a CSV file with the column `vertex` and any of `group`, `min`,
/// `max`, and `rank`, which is both bounds. They count as `problem.bounds_from_top` says.
/// Throws InputError.
void add_pins(Input<rank::Problem>& input, const Source& pins, const ReadOptions& options = {});

/// Does rank::break_cycles(), and keeps `input.reversed` true to the file. Add any groups first.
void break_cycles(Input<rank::Problem>& input, rank::CycleRule rule = rank::CycleRule::order);

}  // namespace potentia::io
