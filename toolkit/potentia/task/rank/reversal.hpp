#pragma once

#include <potentia/task/rank/input.hpp>

#include <functional>

namespace potentia::io::detail {

/// An input whose cycles were broken, with those arcs on them reversed that `is_reversed` picks
/// instead. That is given the input as it was before any were broken.
Input<rank::Problem> broken_otherwise(
    Input<rank::Problem> input,
    const std::function<bool(const Input<rank::Problem>&, ArcIndex)>& is_reversed);

/// The same, for the arcs that `ranks` leave pointing up. A level arc goes by the greedy rule.
Input<rank::Problem> broken_by(const Input<rank::Problem>& input,
                               const std::vector<rank::Rank>& ranks);

}  // namespace potentia::io::detail
