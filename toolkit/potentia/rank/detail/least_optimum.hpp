#pragma once

#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

/// Replaces any optimal ranks by the least optimal ranks with a >= 0.
void lower_to_least(const System& system, Optimum& optimum);

}  // namespace potentia::rank::detail
