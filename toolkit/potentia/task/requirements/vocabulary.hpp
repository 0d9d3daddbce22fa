#pragma once

// All that is known of the headers of a bill, and of the files beside it.

#include <potentia/io/table/vocabulary.hpp>

namespace potentia::io::detail {

/// The role of that name, which must be in the table of vocabulary.cpp.
Role planning_role(std::string_view name);

/// Those that act on a role; or, under "stock item", "listed item", "priced item" and "vertex", on
/// the item of such a list; and under "listed price" and "holidays", on the rows of those.
std::span<const Meaning> meanings_for(std::string_view role);

/// The columns, such as a size, that make two things of one name. A description is none of them.
std::vector<std::size_t> trait_columns(const std::vector<std::string>& headers,
                                       const ReadOptions& options);

/// Refuses an unknown column that says yes of only some rows, or has percentages, since it may
/// change the amounts of that role.
void require_no_spare_marks(const RowReader& rows, std::size_t amount_role);

/// The part of that which any list needs: a column of units under an unknown header.
void require_no_spare_units(const RowReader& rows);

/// In a list of items, unknown numbers may be any rule. Beside a stock that had to be named, they
/// may be more of it.
void require_no_spare_numbers(const RowReader& rows, bool is_of_stock);

namespace words {
// These are as fits() takes them.
/// The quantity of one line, beside which a bare quantity is that of the product.
inline constexpr std::string_view line_quantity =
    "bom lines quantity|bom line ids product qty|components quantity|qty items|component "
    "quantity|component qty|lignes de nomenclature quantité";
inline constexpr std::string_view run_quantity = "quantity|qty|product qty|product quantity";
inline constexpr std::string_view quantity_per =
    "quantity per|qty per|quantity per assembly|qty per assembly|per assembly qty|qty per "
    "assy|quantity per parent|qty per parent|quantity per unit|qty per unit|quantity per pcb|qty "
    "per pcb|quantity per board|qty per board|qty each";
inline constexpr std::string_view quantity = "quantity|qty";
inline constexpr std::string_view german_number =
    "artikel nr|art nr|teile nr|sach nr|material nr|ident nr";
inline constexpr std::string_view left = "remaining|left|transaction quantity";
/// Alone it is the material. Beside another material it may be the product.
inline constexpr std::string_view item = "item";
/// Materials beside which `item` is still the material.
inline constexpr std::string_view weak_material =
    "item|item number|item no|item code|source|component name|part name|name|item "
    "name|no|number|description|sku|code|stock code|mpn|part id|part code|item id";
/// A column that may only number the rows, as 1, 2, 3 or as 1, 1.1, 2.
inline constexpr std::string_view position =
    "item|item no|item number|pos|position|find no|find number|no|number";
inline constexpr std::string_view version = "alternative bom|bom version";
inline constexpr std::string_view any_unit =
    "unit|units|uom|um|unit of measure|product unit of measure|base unit|base uom|item uom";
/// The roles that describe an item, in a bill or in any file beside it.
inline constexpr std::string_view of_an_item =
    "stock|safety stock|minimum order|multiple|own cost|price|lead time|source|unit|base unit|lead "
    "time unit|currency|description|supplier";
/// The cells of a source.
inline constexpr std::string_view make =
    "make|made|m|e|manufactur*|produc*|prod order|in "
    "house*|internal*|assembly|assemble|assembled|build|fabricat*";
inline constexpr std::string_view buy =
    "buy|bought*|b|f|purchas*|external*|vendor|supplier|cots|off the shelf";
inline constexpr std::string_view phantom = "phantom";

// These are as has_words() takes them.
/// A quantity that is multiplied through to the finished product.
inline constexpr const char* rolled_up =
    "qty/quantity total/ext/extended/cumulative/cum/rolled/rollup/overall/exploded";
/// Stock that is kept for an order; and stock from which that has been taken off.
inline constexpr const char* taken =
    "reserv*/allocat*/alloc/commit*/picked/assigned/earmarked/promised/booked";
inline constexpr const char* already_free = "avail*/free/unrestricted/usable/net";
/// Where on its product a part goes.
inline constexpr const char* place_of_use =
    "ref/refs/reference*/refdes/designator*/op/operation/step/pos/position/find/location/side";
/// A unit that holds an unknown number of pieces, or has no one size.
inline constexpr const char* pack =
    "=box/boxes/bx/pack/packs/pk/pkg/pkt/packet/packets/package/packages/case/cases/carton/cartons/"
    "reel/reels/pallet/pallets/bag/bags/sack/sacks/crate/crates/drum/drums/tray/trays/ton/tons";
}  // namespace words

}  // namespace potentia::io::detail
