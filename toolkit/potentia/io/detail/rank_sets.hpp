#pragma once

#include <potentia/io/read.hpp>

namespace potentia::io::detail {

/// Makes DOT's rank sets groups of the problem, with the meaning that dot gives them. Sets that
/// share a vertex are one, as are all at the top and all at the bottom. An arc inside a set is
/// ignored, and one into the top or out of the bottom is reversed.
void add_rank_sets(Input<rank::Problem>& input, std::vector<rank::Group> sets);

}  // namespace potentia::io::detail
