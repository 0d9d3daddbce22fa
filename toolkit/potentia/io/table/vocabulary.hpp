#pragma once

// All that is known of headers. The table is in vocabulary.cpp, and its words are as fits() takes
// them.

#include <potentia/io/table/roles.hpp>

namespace potentia::io::detail {

/// The role of that name, which must be in the table.
Role known_role(std::string_view name);

/// Holds a place in a list of roles, and fits no header.
inline Role idle_role() {
    return {.name = "-", .required = false};
}

/// For an item list, whatever its roles.
std::span<const Caution> item_list_cautions();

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
/// The roles that describe an item, in a bill or in any file beside it.
inline constexpr std::string_view of_an_item =
    "stock|safety stock|minimum order|multiple|own cost|price|lead time|source|unit|currency|"
    "description|supplier";
/// The cells of a source.
inline constexpr std::string_view make = "make|made|m|e|manufactur*|produc*|prod order|in house*";
inline constexpr std::string_view buy = "buy|bought|b|f|purchas*|external*";
inline constexpr std::string_view phantom = "phantom";
}  // namespace words

}  // namespace potentia::io::detail
