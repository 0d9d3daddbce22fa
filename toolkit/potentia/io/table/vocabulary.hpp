#pragma once

// All that is known of headers. The table is in vocabulary.cpp, and its words are as fits() takes
// them.

#include <potentia/io/table/roles.hpp>

namespace potentia::io::detail {

/// The role of that name, which must be in the table.
Role known_role(std::string_view name);

namespace words {
/// The quantity of one line, beside which a bare quantity is that of the product.
inline constexpr std::string_view line_quantity =
    "bom lines quantity|bom line ids product qty|components quantity|qty items|"
    "component quantity|component qty";
inline constexpr std::string_view run_quantity = "quantity|qty|product qty|product quantity";
inline constexpr std::string_view quantity = "quantity|qty";
/// Alone it is the material. Beside another material it may be the product.
inline constexpr std::string_view item = "item";
/// Materials beside which `item` is still the material.
inline constexpr std::string_view weak_material =
    "item|item number|item no|item code|source|component name|part name|name";
/// A column that may only number the rows, as 1, 2, 3 or as 1, 1.1, 2.
inline constexpr std::string_view position =
    "item|item no|item number|pos|position|find no|find number|no";
inline constexpr std::string_view percent = "*%*|*percent|*pct";
inline constexpr std::string_view version = "alternative bom|bom version";
/// A row or column that sums the others.
inline constexpr std::string_view total = "total|totals|sum|subtotal|grand total";
inline constexpr std::string_view output = "total*|output*";
}  // namespace words

}  // namespace potentia::io::detail
