#pragma once

// The roles that tables of arcs and of vertices share.

#include <potentia/io/table/roles.hpp>

namespace potentia::io::detail {

/// The role of that name, which must be in the table.
Role known_role(std::string_view name);

/// Holds a place in a list of roles, and fits no header.
inline Role idle_role() {
    return {.name = "-", .required = false};
}

namespace words {
/// A row or column that sums the others. Both are as fits() takes them.
inline constexpr std::string_view total = "total|totals|sum|subtotal|grand total";
inline constexpr std::string_view output = "total*|output*";
/// What people head the ends of arcs with, as has_words() takes it.
inline constexpr const char* end_of_arc =
    "node/vertex/parent/child/caller/callee/task/needs/depend*/predecessor/successor/before/after";
/// Headers whose numbers only name, count or draw the rows, as has_words() takes them.
inline constexpr const char* never_data =
    "no/nr/num/number !of "
    "!up|id/ids/key/index/idx/lcsc/comment/pn/mpn/ipn/sku/code/ref*/designator*/pos/position/row/"
    "line/seq*/label/name/description/footprint/package/rev/revision/version/unnamed/po/lot/"
    "bin|=item/order/value/leg|!*";
}  // namespace words

}  // namespace potentia::io::detail
