#pragma once

// A table with a row for each vertex, and a column that lists those before or after it.

#include <potentia/io/table/rows.hpp>

namespace potentia::io::detail {

/// What people put for an empty list, as has_words() takes it.
inline constexpr const char* no_vertex = "=none/nil/nothing";

/// Of "3, 4" or "a; b".
std::vector<std::string_view> parts_of(std::string_view list);

/// Nothing unless it is one. The first two `roles` are the ends of an arc. Columns such as
/// "Prerequisite 1" and "Prerequisite 2" get a further one in `sheet` that joins them, and
/// `options` then ignore them.
std::optional<Header> task_list_header(Sheet& sheet, std::vector<Role> roles, ReadOptions& options);

}  // namespace potentia::io::detail
