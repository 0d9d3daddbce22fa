#pragma once

#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

/// Makes `state` optimal by the network simplex method, starting from a tree of its tight rows.
void run_simplex(const System& system, const Options& options, Optimum& state);

}  // namespace potentia::rank::detail
