#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/io/origin.hpp>

#include <string_view>
#include <vector>

namespace potentia::io::detail {

/// What a problem wants of a file.
struct Schema {
    /// What the problem calls the value on an arc.
    std::string_view value;
    /// In a plain triple, the value stands between the ends, not after them.
    bool value_in_middle;
};

/// What every reader gives.
struct Table {
    Digraph graph;
    std::vector<Number> values;
    Origin origin;
};

}  // namespace potentia::io::detail
