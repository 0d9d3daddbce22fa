#pragma once

#include <potentia/io/origin.hpp>
#include <potentia/io/source.hpp>

#include <cstdint>
#include <vector>

namespace potentia::io::detail {

/// libcgraph takes some 200 bytes for each.
inline constexpr std::uint64_t most_dot_arcs = 5'000'000;

/// What one pass over the tokens of a DOT file finds.
struct DotSurvey {
    struct Arrow {
        /// The offset just past it.
        std::size_t end;
        std::size_t line;
    };

    /// Each -> or -- of the first graph.
    std::vector<Arrow> arrows;
    /// The offset just past the first graph.
    std::size_t end = 0;
};

/// libcgraph has no limits of its own, and on some shapes takes quadratic time or runs out of
/// stack. This refuses those, and a file that is cut short, with InputError before it sees them.
/// Warnings go to `origin`.
DotSurvey survey_dot(const Source& source, Origin& origin);

}  // namespace potentia::io::detail
