#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/graph/variant.hpp>

#include <algorithm>
#include <span>

namespace potentia::detail {

/// The row that `name` picks; the first if `name` is empty.
template <class Row>
const Row& find_variant(std::span<const Row> table, std::string_view name) {
    std::string known;
    for (const Row& row : table) {
        if (name.empty() || row.name == name) {
            return row;
        }
        known.append(known.empty() ? "" : ", ").append(row.name);
    }
    throw Error("there is no variant '" + std::string(name) + "'; choose from " + known);
}

/// Runs the chosen variant, and signs the solution with its name unless it has named a delegate.
template <class Row, class Problem>
auto dispatch(std::span<const Row> table, const Problem& problem, const Options& options) {
    const Row& row = find_variant(table, options.variant);
    auto solution = row.run(problem, options);
    if (solution.variant.empty()) {
        solution.variant = row.name;
    }
    return solution;
}

inline void report_progress(const Options& options, double share) {
    if (options.progress) {
        options.progress(std::clamp(share, 0.0, 1.0));
    }
}

}  // namespace potentia::detail
