#pragma once

// What a DOT file says of its own layers.

#include <potentia/io/table/table.hpp>
#include <potentia/rank/ranges.hpp>

namespace potentia::io::detail {

struct DotLayout {
    /// Its subgraphs with a `rank`.
    std::vector<rank::Group> sets;
    /// By arc: it has constraint=false.
    std::vector<bool> unconstrained;
    /// By its TBbalance.
    rank::Align align = rank::Align::bottom;
};

DotLayout read_dot_layout(const DotGraph& dot, TableBuilder& table);

}  // namespace potentia::io::detail
