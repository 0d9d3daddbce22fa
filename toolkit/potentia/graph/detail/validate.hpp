#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>

#include <cstddef>
#include <span>
#include <string_view>

/// Each of these throws Error, or LimitError, unless its argument is sound.
namespace potentia::detail {

void validate_size(std::size_t vertex_count, std::size_t arc_count);

/// Within the limits, and every arc joins two vertices.
void validate(const Digraph& graph);

/// One non-negative `what` for each arc, or for each vertex. An optional list may be empty instead.
void validate_by_arc(const Digraph& graph, std::span<const Number> values, std::string_view what,
                     bool is_optional = false);
void validate_by_vertex(const Digraph& graph, std::span<const Number> values, std::string_view what,
                        bool is_optional = false);

/// `count` values of `what` were given where `expected` are needed.
void validate_count(std::size_t count, std::size_t expected, std::string_view what,
                    bool is_optional = false);

}  // namespace potentia::detail
