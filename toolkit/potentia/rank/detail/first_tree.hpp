#pragma once

#include <potentia/rank/detail/spanning_tree.hpp>
#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

/// A strongly feasible tree of rows that are tight in `state`, keeping as much of its flow, if any,
/// as it can. Vertex v is node v + 1. What cannot be balanced hangs from the root by artificial
/// rows.
SpanningTree first_tree(const System& system, const Optimum& state);

}  // namespace potentia::rank::detail
