// A sheet whose headers name no product, level or yield may have one all the same, as its cells
// show.

#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

namespace potentia::io::detail {
namespace {

/// What the cells of one column are, beside those of the material.
struct Evidence {
    bool is_filled = true;
    bool repeats = false;
    bool names_parts = false;
    bool is_demanded = false;
    /// A part stands beside two of its cells.
    bool shares_parts = false;
    /// They begin at 0 or 1, with any dots in front, and never rise by more than 1.
    bool are_levels = true;
    /// They are digits and points, and one is 2.1 below a 2.
    bool are_places = true;
    bool has_lower_place = false;

    std::set<std::string, std::less<>> cells;
    std::map<std::string, std::string, std::less<>> first_beside;
    std::uint32_t top_depth = 0;
    std::uint32_t last_depth = 0;
    bool has_dots = false;
    /// The first is 0, and no other is.
    bool has_one_top = true;

    /// Before the cell is among `cells`.
    void note_level(std::string_view cell) {
        const std::size_t dots = std::min(cell.find_first_not_of('.'), cell.size());
        const std::uint32_t depth = parse_whole(cell.substr(dots)).value_or(none);
        top_depth = cells.empty() ? depth : top_depth;
        are_levels &=
            top_depth < 2 && depth >= top_depth && depth <= std::max(last_depth + 1, top_depth);
        has_one_top &= (depth == 0) == cells.empty();
        last_depth = depth;
        has_dots |= dots > 1;
        are_places &= cell.find_first_not_of("0123456789.") == std::string_view::npos;
        has_lower_place |= cell.ends_with(".1") && cells.contains(cell.substr(0, cell.size() - 2));
    }

    /// Much else counts from 1, but seldom to the left of the parts.
    bool may_be_levels(bool is_on_left) const {
        return (are_levels && cells.size() > 1 && (has_dots || (repeats && is_on_left))) ||
               (are_places && has_lower_place && is_on_left) ||
               (are_levels && repeats && has_one_top);
    }
};

/// By position in `columns`. A column is given up once it is not filled.
std::vector<Evidence> evidence_of(const RowReader& start, std::span<const std::size_t> columns,
                                  const ItemBook& book) {
    std::set<std::string, std::less<>> parts;
    for (RowReader rows = start.again(); !columns.empty() && rows.next();) {
        parts.emplace(rows.text(bill_role::material));
    }
    std::vector<Evidence> all(columns.size());
    for (RowReader rows = start.again(); !columns.empty() && rows.next();) {
        const std::string_view part = rows.text(bill_role::material);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            Evidence& seen = all[at];
            const std::string_view cell = rows.stored_cell(columns[at]);
            // A blank is the cell above.
            seen.is_filled &=
                cell.empty() ? !seen.cells.empty() && columns[at] == 0 : !is_blank(cell);
            if (!seen.is_filled) {
                continue;
            }
            seen.note_level(cell);
            seen.repeats |= !seen.cells.emplace(cell).second;
            seen.names_parts |=
                cell != part && parts.contains(cell) && (cell.size() > 2 || !is_number_like(cell));
            seen.is_demanded |= book.demanded.contains(cell) && !parts.contains(cell);
            if (columns[at] < start.header().column(bill_role::material) && !is_blank(part)) {
                seen.shares_parts |= seen.first_beside.emplace(part, cell).first->second != cell;
            }
        }
    }
    return all;
}

bool tells_parts_apart(std::string_view header) {
    return std::ranges::any_of(meanings_for("material"), [&](const Meaning& it) {
        return it.compares_rows() && has_words(header, it.headers);
    });
}

bool has_one_for_each_product(const RowReader& rows, std::size_t column) {
    std::map<std::string, std::string> by_product;
    for (RowReader each = rows.again(); each.next();) {
        const std::string_view cell = each.stored_cell(column);
        if (by_product.emplace(each.text(bill_role::product), cell).first->second != cell &&
            !cell.empty()) {
            return false;
        }
    }
    return true;
}

/// Several times, a row repeats the number of the row above for another part of one product.
bool repeats_within_products(const RowReader& rows, std::size_t column) {
    int repeats = 0;
    std::array<std::string, 3> last;
    for (RowReader each = rows.again(); repeats < 2 && each.next();) {
        std::array own{std::string(each.text(bill_role::product)),
                       std::string(each.stored_cell(column)),
                       std::string(each.text(bill_role::material))};
        repeats += own[0] == last[0] && own[1] == last[1] && own[2] != last[2] &&
                           own[1].find_first_of("123456789") != std::string::npos
                       ? 1
                       : 0;
        last = std::move(own);
    }
    return repeats == 2;
}

}  // namespace

std::string product_by_cells(const RowReader& rows, const std::string& only_product,
                             const ItemBook& book) {
    const Header& header = rows.header();
    const std::vector<std::size_t> spare = rows.spare_columns({});
    const std::vector<Evidence> evidence = evidence_of(rows, spare, book);
    const bool is_named_for_product =
        rows.options().is_one_of_many || book.demanded.contains(only_product);
    std::string likeliest;
    for (std::size_t at = 0; at < spare.size(); ++at) {
        const std::size_t column = spare[at];
        const std::string& name = header.names[column];
        const Evidence& seen = evidence[at];
        const bool heads_rows =
            seen.is_filled && seen.repeats && column < header.column(bill_role::material);
        if (seen.is_filled && (seen.is_demanded || (heads_rows && seen.names_parts))) {
            return name;
        }
        const bool may_be_product = seen.repeats && seen.names_parts;
        const bool is_on_left =
            column < header.column(bill_role::material) &&
            !has_words(name,
                       "step/op/operation/stage/phase/rev*/version/sheet/page/week/day/bin/section/"
                       "bag/box/qty/quantity/group/zone/room/floor");
        if (seen.is_filled && (may_be_product || seen.may_be_levels(is_on_left))) {
            const char* role = may_be_product ? "product" : "level";
            throw InputError(
                rows.file(), header.line,
                say("{} may be the {}; give {} if it is, or {} if all rows are parts of {}",
                    excerpt(name), role, column_for(role, name), rows.ignoring(column),
                    excerpt(only_product)));
        }
        // Taken or not, such a column changes nothing that is bought for one of each product.
        if (heads_rows && likeliest.empty() && !is_named_for_product &&
            !has_words(name,
                       "type/category/group/class/section/step/line/supplier/vendor/company/plant/"
                       "site/rev*/version/comment") &&
            ((seen.shares_parts && !tells_parts_apart(name)) ||
             has_words(name,
                       "material/product/item/part/assembly/assy/bom/style/"
                       "model/sku/recipe/formula/board/kit"))) {
            likeliest = name;
        }
    }
    return likeliest;
}

void require_no_yield_in_titles(const Sheet& sheet, const Header& header,
                                const ReadOptions& options) {
    if (match_roles(std::vector{planning_role("yield")}, header.names, options).columns[0] !=
            no_column ||
        options.hidden_rows == HiddenRows::skip) {
        return;
    }
    const auto rows = sheet.open(header.way);
    for (std::size_t above = 0; above < header.rows_above; ++above) {
        rows->next();
        std::string title;
        for (std::size_t at = 0; at < rows->size(); ++at) {
            title.append(rows->cell(at)).append(" ");
        }
        if (std::ranges::any_of(title, is_digit) &&
            has_words(title, "makes/serves/servings/portions/yield/yields")) {
            throw InputError(sheet.file, rows->line(),
                             say("{} may say how much the quantities make; put that number in a "
                                 "column 'yield', or give {} if they are for one",
                                 excerpt(trim(title)), Setting{"hidden_rows", "skip"}));
        }
    }
}

void require_materials_as_products_go(const RowReader& rows) {
    using namespace bill_role;
    const std::vector<std::size_t> spare =
        rows.has(product) && !rows.is_of_attributes() &&
                chosen_header(rows.role(material), rows.options()).empty()
            ? rows.spare_columns({})
            : std::vector<std::size_t>();
    std::set<std::string, std::less<>> products;
    for (RowReader each = rows.again(); !spare.empty() && each.next();) {
        products.emplace(each.text(product));
    }
    // By column and product, the material beside it; empty if there are several, as beside a top
    // assembly.
    std::map<std::pair<std::size_t, std::string>, std::string> beside;
    for (RowReader each = rows.again(); !spare.empty() && each.next();) {
        if (!each.text(material).empty() && products.contains(each.text(material))) {
            return;
        }
        for (const std::size_t at : spare) {
            if (const std::string_view cell = each.stored_cell(at);
                cell.size() > 2 && products.contains(cell)) {
                std::string& first =
                    beside.try_emplace({at, std::string(cell)}, each.text(material)).first->second;
                first =
                    first == each.text(material) && cell != each.text(product) && !each.goes_on()
                        ? first
                        : "";
            }
        }
    }
    for (const auto& [place, name] : beside) {
        if (const std::string& header = rows.header().names[place.first]; !name.empty()) {
            throw InputError(rows.file(), rows.header().line,
                             say("{} has the product {} beside the part {}; give {} if those are "
                                 "one, or {} if not",
                                 excerpt(header), excerpt(place.second), excerpt(name),
                                 column_for("material", header), rows.ignoring(place.first)));
        }
    }
}

void require_no_spare_yield(const RowReader& rows) {
    using namespace bill_role;
    const Header& header = rows.header();
    if (!rows.has(product) || rows.has(yield)) {
        return;
    }
    const auto is_count = [&](std::size_t column, std::string_view cell) {
        return is_number_like(split_unit(cell).number) && cell[0] != '0' &&
               ((column > header.column(product) && column < header.column(material)) ||
                has_words(header.names[column],
                          "batch/run/recipe/mix/tray/make*/produce*/output/portion*/serv*"));
    };
    for (const std::size_t column : rows.spare_columns(
             is_count, [](std::size_t /*column*/, std::string_view cell) { return cell != "1"; })) {
        const std::string& name = header.names[column];
        if (!has_words(name, words::never_data) &&
            !has_words(name,
                       "plant/site/company/year/price/cost/level/op/operation/"
                       "step/usage/alt*/time/min*/temp*/week/find") &&
            has_one_for_each_product(rows, column)) {
            throw InputError(rows.file(), header.line,
                             say("{} has one number for each product; give {} if that is what its "
                                 "quantities make, or {} if not",
                                 excerpt(name), column_for("yield", name), rows.ignoring(column)));
        }
    }
}

void require_facts_of_materials(const RowReader& rows) {
    for (const std::size_t fact : {item_role::price, item_role::stock}) {
        const std::size_t role = role_of_fact(rows, fact);
        const std::size_t column = rows.header().column(role);
        if (rows.has(bill_role::product) && rows.has(role) &&
            chosen_header(rows.role(role), rows.options()).empty() &&
            has_one_for_each_product(rows, column) && repeats_within_products(rows, column)) {
            const std::string heading(rows.heading(role));
            throw InputError(
                rows.file(), rows.header().line,
                say("{} has one number for each product; give {} if it is the product's, or {} if "
                    "it is each part's",
                    excerpt(heading), rows.ignoring(column),
                    column_for(rows.role(role).prefix + std::string(rows.role(role).name),
                               heading)));
        }
    }
}

}  // namespace potentia::io::detail
