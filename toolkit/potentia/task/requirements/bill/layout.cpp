// Which shape a sheet of a bill has: indented, flat, or the recipe of one product.

#include <potentia/task/requirements/bill/bill.hpp>

#include <algorithm>
#include <set>

namespace potentia::io::detail {
namespace {

using namespace bill_role;

void forget(Role& role, std::string_view unwanted) {
    std::erase_if(role.synonyms, [&](auto word) { return fits(header_key(word), unwanted); });
}

/// The first shape that has a header.
BillLayout first_shape(const Sheet& sheet, const std::vector<Role>& roles,
                       const ReadOptions& options) {
    std::vector<std::vector<Role>> shapes(3, roles);
    shapes[0][level].required = true;
    shapes[1][product].required = true;
    shapes[2][product].required = true;
    if (std::ranges::count(roles[material].synonyms, words::item) > 0) {
        shapes[2][product].synonyms = {words::item};
        forget(shapes[2][material], words::weak_material);
    }
    for (std::vector<Role>& shape : shapes) {
        if (std::optional<Header> header = seek_header(sheet, shape, options)) {
            return {std::move(shape), std::move(*header)};
        }
    }
    return {roles, find_header(sheet, roles, options)};
}

enum class Numbering { none, flat, outline };

/// Small numbers, or places such as 1.2, that no row has for its parent. Where only they could tell
/// one product from another, they must also count from the start, and never repeat.
Numbering numbering_of(const Sheet& sheet, const Header& header, std::size_t column) {
    const bool has_parents = header.has(product) && header.column(product) != column;
    bool may_restart = has_parents || header.has(level);
    std::set<std::string> seen;
    std::set<std::string> parents;
    bool has_places = false;
    for (const auto rows = sheet.below(header); rows->next() == Rows::Step::row;) {
        const std::string_view cell = rows->cell(column);
        if (cell.empty() || cell == header.names[column]) {
            continue;
        }
        const std::uint32_t first = parse_whole(cell.substr(0, cell.find('.'))).value_or(none);
        const bool is_place = cell.find_first_not_of("0.", cell.find('.')) < cell.size();
        // SAP counts the lines of each product from 0010.
        may_restart |= seen.empty() && cell == "0010";
        const bool starts_late = seen.empty() && first > 1 && first != 10;
        // A spreadsheet makes 1.1 of the place 1.10.
        const bool repeats = !seen.emplace(cell).second && !is_place;
        if (first >= 1'000 || cell.find_first_not_of("0123456789.") < cell.size() ||
            (!may_restart && (starts_late || repeats))) {
            return Numbering::none;
        }
        parents.emplace(has_parents ? rows->cell(header.column(product)) : "");
        has_places |= is_place;
    }
    if (std::ranges::any_of(parents, [&](const std::string& it) { return seen.contains(it); })) {
        return Numbering::none;
    }
    return has_places ? Numbering::outline : Numbering::flat;
}

/// A column that only numbers the rows is neither material nor product, but may give the levels.
bool set_numbering_aside(const Sheet& sheet, const Header& header, std::vector<Role>& roles) {
    const auto name = std::ranges::find_if(
        header.names, [](const std::string& it) { return header_fits(it, words::position); });
    const auto column = static_cast<std::size_t>(name - header.names.begin());
    const bool is_material = column == header.column(material);
    const bool has_other_material =
        std::ranges::any_of(header.match.rivals, [&](const auto& rival) {
            return rival.role == material &&
                   (!header_fits(header.names[rival.column], words::weak_material) ||
                    (!header.has(product) && !header.has(level)));
        });
    const bool may_number =
        header.line > 0 && name != header.names.end() && (!is_material || has_other_material);
    const Numbering numbering = may_number ? numbering_of(sheet, header, column) : Numbering::none;
    if (numbering == Numbering::none) {
        return false;
    }
    forget(roles[material], header_key(*name));
    if (numbering == Numbering::outline && !header.has(level) &&
        (!header.has(product) || header.column(product) == column)) {
        roles[level].synonyms = {words::position};
    }
    return true;
}

/// Beside 'Material', 'Item' may be the product, or the part that is made of it.
void require_items_as_products(const Sheet& sheet, const Header& header) {
    std::set<std::string> items;
    std::set<std::string> materials;
    for (const auto rows = sheet.below(header); rows->next() == Rows::Step::row;) {
        materials.emplace(rows->cell(header.column(material)));
        if (!items.emplace(rows->cell(header.column(product))).second) {
            return;
        }
    }
    if (std::ranges::none_of(items,
                             [&](const std::string& it) { return materials.contains(it); })) {
        const std::string name(header.heading(product));
        throw InputError(sheet.file, header.line,
                         say("{} may be the part or the product; give {} or {}", excerpt(name),
                             column_for("material", name), column_for("product", name)));
    }
}

/// A unit that stands with the product or its yield, ahead of the line's own cells, is the
/// product's.
bool has_unit_of_product(const Header& header) {
    const auto is_unit = [](const std::string& name) { return header_fits(name, words::any_unit); };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(header.names, is_unit) -
                                                header.names.begin());
    const bool follows_yield = header.has(yield) && first == header.column(yield) + 1;
    return header.has(product) && !header.has(level) && first < header.column(quantity) &&
           (follows_yield || (first < header.column(material) && first > header.column(product)));
}

Quantities quantities_by_header(const Header& header) {
    const auto is_rolled_up = [](std::string_view name) {
        return has_words(name, words::rolled_up);
    };
    return is_rolled_up(header.heading(quantity)) ? Quantities::cumulative
           : has_words(header.heading(quantity), "per/each/unit") ||
                   std::ranges::any_of(header.names, is_rolled_up)
               ? Quantities::per_parent
               : Quantities::unstated;
}

}  // namespace

BillLayout find_layout(const Sheet& sheet, const ReadOptions& options, Quantities quantities,
                       const ItemBook& book) {
    std::vector<Role> roles;
    for (const char* name :
         {"material", "product", "quantity", "yield", "scrap", "level", "recipe", "yield unit"}) {
        roles.push_back(planning_role(name));
    }
    roles[product].required = false;
    roles[recipe].meanings = book.chooses ? roles[recipe].meanings : std::span<const Meaning>();
    roles[quantity].required = !options.unit && sheet.pinned == 0;
    if (quantities == Quantities::cumulative) {
        std::ranges::iter_swap(std::ranges::find(roles[quantity].synonyms, words::quantity_per),
                               std::ranges::find(roles[quantity].synonyms, words::quantity));
    }
    check_chosen_roles(with_item_roles(roles, {}, options), options, sheet.file);
    if (sheet.pinned > 0) {
        roles[level] = idle_role();
        Header header =
            find_item_columns(sheet, roles, {}, book, options, /*are_chosen_required=*/false);
        return {std::move(roles), std::move(header)};
    }
    BillLayout layout = first_shape(sheet, roles, options);
    if (set_numbering_aside(sheet, layout.header, roles)) {
        layout = first_shape(sheet, roles, options);
    }
    const auto has_header = [&](std::string_view word) {
        return std::ranges::any_of(layout.header.names,
                                   [&](auto& it) { return header_fits(it, word); });
    };
    // Beside the names of the parts, these say what each is made of, and where it comes from.
    if (!layout.header.has(product) &&
        header_fits(layout.header.heading(material), "material|source") &&
        has_header("component name|part name|item name|name")) {
        forget(roles[material], "material|source");
        roles[material].synonyms.emplace_back("material");
        layout = first_shape(sheet, roles, options);
    }
    // NetSuite's bare quantity has been divided by the yield already.
    if (has_header("component yield") && has_header("bom quantity")) {
        roles[quantity].synonyms = {"bom quantity", words::quantity};
        layout = first_shape(sheet, roles, options);
    }
    Header& header = layout.header;
    if (header_fits(header.heading(quantity), words::line_quantity) && !header.has(level) &&
        !header.has(yield)) {
        layout.roles[yield].synonyms = {words::run_quantity};
        header.match = match_roles(layout.roles, header.names, options);
    }
    if (has_unit_of_product(header)) {
        layout.roles[yield_unit].synonyms.push_back(words::any_unit);
    }
    if (header_fits(header.heading(product), words::item) &&
        header_fits(header.heading(material), "material") &&
        chosen_header(roles[product], options).empty() &&
        chosen_header(roles[material], options).empty()) {
        require_items_as_products(sheet, header);
    }
    layout.has_places = header_fits(header.heading(level), words::position);
    layout.quantities = quantities_by_header(header);
    const std::vector<Match::Rival> rivals = header.match.rivals;
    header = find_item_columns(sheet, layout.roles, {}, book, options);
    // Between the product and the material, it is the product's.
    if (std::size_t& at = header.match.columns[yield_unit + 1 + item_role::description];
        header.column(product) < at && at < header.column(material) && !header.has(level) &&
        !has_words(header.names[at], "component/part/item/material")) {
        at = no_column;
    }
    // A name that has become the description may still be what the parents go by.
    std::ranges::copy_if(rivals, std::back_inserter(header.match.rivals), [&](const auto& rival) {
        return rival.column == header.column(yield_unit + 1 + item_role::description);
    });
    return layout;
}

}  // namespace potentia::io::detail
