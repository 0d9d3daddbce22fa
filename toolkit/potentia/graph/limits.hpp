#pragma once

#include <cstdint>

/// The sizes past which input is refused. Together they keep every vertex and arc index within
/// 32 bits, and every rank and sum of a few ranks within 63.
namespace potentia::limits {

inline constexpr std::uint32_t vertices = 50'000'000;
inline constexpr std::uint32_t arcs = 200'000'000;
/// Of the numerator and of the denominator of any exact number: input, intermediate or result.
inline constexpr int digits = 10'000;
/// Of a minlen, and of a bound on a rank.
inline constexpr std::int64_t minlen = 1'000'000'000;
/// Of one input file, after decompression.
inline constexpr std::uint64_t file_bytes = std::uint64_t{4} << 30;

}  // namespace potentia::limits
