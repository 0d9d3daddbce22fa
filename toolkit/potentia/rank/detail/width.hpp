#pragma once

#include <potentia/rank/detail/system.hpp>

#include <limits>

namespace potentia::rank::detail {

/// A kernel keeps its ranks, of type Level, within this of 0, and needs System::span to be no more.
/// Any sum that it forms is then less than sixteen times as much.
template <class Level>
inline constexpr Level level_bound = std::numeric_limits<Level>::max() / 16;

/// Calls `kernel` with a value of the narrowest Level that is safe. The limits make 64 bits enough.
template <class Kernel>
auto with_level(const System& system, Kernel kernel) {
    return system.span <= level_bound<std::int32_t> ? kernel(std::int32_t{}) : kernel(Rank{});
}

}  // namespace potentia::rank::detail
