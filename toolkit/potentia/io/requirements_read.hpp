#pragma once

// What a production planner reads beside an ordinary table of arcs. All of it throws InputError.

#include <potentia/io/read.hpp>

#include <optional>
#include <span>
#include <vector>

namespace potentia::io {

/// What the quantities of an indented export, which is CSV with a level column, are counted for.
enum class Quantities {
    /// As per_parent, with a warning if the numbers look cumulative.
    unstated,
    per_parent,
    /// For one finished product.
    cumulative,
};

/// read<requirements::Problem>, with a choice of what the quantities mean.
Input<requirements::Problem> read_bill(const Source& source, const ReadOptions& options,
                                       Quantities quantities);

/// Several files as one bill. One with no product column is the recipe of the item that it is named
/// for.
Input<requirements::Problem> read_bills(std::span<const Source> sources,
                                        const ReadOptions& options = {},
                                        Quantities quantities = Quantities::unstated);

/// By item, from CSV with the columns item,quantity. The rows for one item add up.
std::vector<Number> read_demand(const Source& source, const Digraph& items,
                                const ReadOptions& options = {});
std::vector<Number> read_stock(const Source& source, const Digraph& items,
                               const ReadOptions& options = {});

/// By item, from CSV with the columns item,price. The rows for one item must agree.
std::vector<std::optional<Number>> read_prices(const Source& source, const Digraph& items,
                                               const ReadOptions& options = {});

}  // namespace potentia::io
