// A table with a row for each material, and a column of quantities for each product.

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

namespace potentia::io::detail {
namespace {

bool has_a_meaning(const std::string& name) {
    return std::ranges::any_of(
        std::array{"material", "quantity", "stock", "price"}, [&](const char* role) {
            return std::ranges::any_of(meanings_for(role), [&](const Meaning& it) {
                return it.headers != "!" && has_words(name, it.headers);
            });
        });
}

/// "Dough (g)" may be the part Dough in another unit, and "Common" a part of every product.
void require_plain_product(const Sheet& sheet, const Header& header, const std::string& name,
                           const std::set<std::string, std::less<>>& cells) {
    if (has_words(name, "=common/shared/all/base") ||
        cells.contains(trim(std::string_view(name).substr(0, name.find('('))))) {
        throw InputError(sheet.file, header.line,
                         say("{} may be needed for the other products; head it with a part's name "
                             "as its row has it, or give {}",
                             excerpt(name), Setting{"ignore", name}));
    }
}

/// All words of the rows and of the demand; and by column, whether it has any.
std::pair<std::set<std::string, std::less<>>, std::vector<bool>> words_below(const Sheet& sheet,
                                                                             const Header& header,
                                                                             const ItemBook& book) {
    std::set<std::string, std::less<>> all = book.demanded;
    std::vector<bool> has_some(header.names.size());
    for (const auto rows = sheet.below(header); sheet.advance(*rows, header);) {
        for (std::size_t at = 0; at < std::min(rows->size(), header.names.size()); ++at) {
            if (const std::string_view cell = rows->cell(at);
                !is_blank(cell) && !is_number_like(split_unit(cell).number)) {
                has_some[at] = true;
                all.emplace(cell);
            }
        }
    }
    return {all, has_some};
}

Sheet with_row_for_each_cell(const Sheet& sheet, const Header& header,
                             const std::vector<std::string>& names,
                             std::span<const std::size_t> kept,
                             std::span<const std::size_t> across) {
    return rewritten(sheet, header, names, [&](const Rows& row, const CopyCells& copy, Grid& grid) {
        if (has_words(row.cell(0), "yield*/makes/serves/servings/portions|batch size")) {
            throw InputError(
                sheet.file, row.line(),
                say("{} may say how much the quantities make; divide them by it, or give each "
                    "part of each product a row with a column 'yield'",
                    excerpt(row.cell(0))));
        }
        if (has_words(row.cell(0), "total/totals/subtotal")) {
            return;
        }
        for (const std::size_t at : across) {
            if (!is_blank(row.cell(at)) && plain_flag(row.cell(at)) != "0") {
                copy(kept);
                grid.set(kept.size(), header.names[at]);
                grid.set(kept.size() + 1, row.cell(at), row.kind(at));
            }
        }
    });
}

}  // namespace

Sheet with_products_down(const Sheet& sheet, const ItemBook& book, ReadOptions& options) {
    const std::vector<Role> amounts{planning_role("quantity")};
    if (book.demanded.empty() || options.unit || !chosen_header(amounts[0], options).empty() ||
        seek_header(sheet, amounts, options)) {
        return sheet;
    }
    const std::string& first = *book.demanded.begin();
    const auto header =
        seek_header(sheet, std::vector<Role>{{"product"}}, {.columns = {{"product", first}}});
    if (!header || header->heading(0) != first) {
        return sheet;
    }
    const auto [products, has_words_below] = words_below(sheet, *header, book);
    if (has_words_below[header->column(0)] || header->column(0) == 0) {
        return sheet;
    }
    const Match known = match_roles(with_item_roles({planning_role("material")}, {}, options),
                                    header->names, options);
    std::vector<std::size_t> kept;
    std::vector<std::size_t> across;
    std::vector<std::string> names;
    std::vector<std::size_t> unknown;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        const std::string& name = header->names[at];
        const bool has_role = std::ranges::count(known.columns, at) > 0;
        const bool is_product = at > 0 && products.contains(name);
        const bool is_open = !is_product && at > 0 && !has_role && !has_words_below[at] &&
                             !is_ignored(name, options);
        if (is_open) {
            require_plain_product(sheet, *header, name, products);
        }
        if (!is_product && (!is_open || has_a_meaning(name))) {
            if (!has_role && at < header->column(0)) {
                unknown.push_back(names.size());
            }
            kept.push_back(at);
            names.push_back(name.empty() && at == 0 ? "material" : name);
        } else if (!name.empty() && !has_words(name, "total/totals/sum")) {
            across.push_back(at);
        }
    }
    require_no_yield_in_titles(sheet, *header, options);
    if (known.columns[0] == no_column && unknown.size() == 1) {
        options.columns.emplace_back("material", names[unknown[0]]);
    }
    options.columns.emplace_back("product", names.emplace_back("product across the top"));
    options.columns.emplace_back("quantity", names.emplace_back("quantity below it"));
    return with_row_for_each_cell(sheet, *header, names, kept, across);
}

}  // namespace potentia::io::detail
