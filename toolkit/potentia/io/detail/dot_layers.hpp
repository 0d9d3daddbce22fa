#pragma once

#include <potentia/io/detail/dot_graph.hpp>
#include <potentia/rank/problem.hpp>

namespace potentia::io::detail {

/// Leaves dot no choice but `ranks`, with the greatest on top. `arcs` are the ends of the edges.
///
/// Each rank becomes a rank=same set. Between one set and the next there is an edge, invisible if
/// need be, that has weight and whose minlen is their distance, and no edge that binds runs upward.
/// So the sets are in order, every step beyond that distance costs, and none is needed.
void fix_layers(DotGraph& dot, const std::vector<Ends>& arcs, const std::vector<rank::Rank>& ranks);

}  // namespace potentia::io::detail
