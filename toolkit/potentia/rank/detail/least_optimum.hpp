#pragma once

#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

/// Replaces any optimal ranks by the least optimal ranks with a >= 0, among those that leave
/// the vertex `fixed` where it is.
void lower_to_least(const System& system, Optimum& optimum, Vertex fixed = none);

}  // namespace potentia::rank::detail
