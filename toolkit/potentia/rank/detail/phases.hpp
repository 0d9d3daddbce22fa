#pragma once

#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

enum class Patience { to_the_end, while_quick };

/// Takes the feasible ranks of `state` towards an optimum by primal-dual phases, from zero flow.
/// True if it gets there. Otherwise the ranks are feasible and the flow runs only on tight rows:
/// the phases were told to stop once they slow down, or the ranks have outgrown their type.
bool run_phases(const System& system, const Options& options, Patience patience, Optimum& state);

}  // namespace potentia::rank::detail
