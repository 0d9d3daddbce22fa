// People show a bill's structure with no column for it: they indent the names, or they put each
// product's name above its parts.

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

#include <numeric>
#include <ranges>

namespace potentia::io::detail {
namespace {

using namespace bill_role;

struct Typed {
    std::size_t line;
    std::string name;
    std::size_t indent = 0;
    /// It has no other cell; and the header comes next.
    bool is_alone = false;
    bool is_above_header = false;
    std::size_t level = 0;
};

/// Of "--bolt" or "└─ bolt", how many bytes only indent the name. "-5V rail" has none.
std::size_t drawn_indent(std::string_view name) {
    std::size_t size = 0;
    while (size < name.size()) {
        const std::string_view rest = name.substr(size);
        const bool is_drawn =
            rest.starts_with("\xE2\x94") || rest.starts_with("•") || rest.starts_with("–");
        if (!is_drawn && std::string_view(" .->|").find(rest[0]) == std::string_view::npos) {
            return is_digit(rest[0]) && (size == 1 || name.starts_with("-.")) ? 0 : size;
        }
        size += is_drawn ? 3 : 1;
    }
    return 0;
}

/// The rows that name something, after any title that stands just above the header. A description
/// may be indented in place of its part.
std::vector<Typed> typed_rows(const Sheet& sheet, const Header& header) {
    const auto described = static_cast<std::size_t>(
        std::ranges::find_if(header.names,
                             [](auto& it) { return header_fits(it, "description|name"); }) -
        header.names.begin());
    std::vector<Typed> all;
    const auto rows = sheet.open(header.way);
    for (std::size_t above = 0; rows->next() == Rows::Step::row; ++above) {
        const std::vector<std::string> cells = rows->cells();
        const bool is_alone = std::ranges::count(cells, "") + 1 == std::ssize(cells);
        const std::size_t at = is_alone && cells.size() == 1 ? 0 : header.column(material);
        const std::string_view name = rows->cell(at);
        const bool is_title = is_alone && above + 1 == header.rows_above;
        if (cells == header.names) {
            if (!all.empty()) {
                all.back().is_above_header = true;
            }
        } else if ((is_title || above >= header.rows_above) && !name.empty() &&
                   !is_comment(*rows) && !header_fits(name, words::total)) {
            const std::size_t drawn = drawn_indent(name);
            const std::size_t other =
                described < cells.size() && described != at ? rows->indent(described) : 0;
            all.push_back({rows->line(), std::string(name.substr(drawn)),
                           rows->indent(at) + drawn + other, is_alone});
        }
    }
    return all;
}

enum class Indents { none, unsure, even };

/// Levels begin at the margin and come in even steps. One stray space is none.
Indents level_by_indents(std::span<Typed> rows) {
    const auto [least, most] = std::ranges::minmax(rows | std::views::transform(&Typed::indent));
    const auto lower = std::ssize(rows) - std::ranges::count(rows, least, &Typed::indent);
    const bool is_at_margin = least == rows[0].indent;
    if (lower < 2 && (most < least + 2 || !is_at_margin)) {
        return Indents::none;
    }
    std::vector<std::size_t> open{least};
    std::set<std::size_t> steps;
    for (Typed& row : rows) {
        while (row.indent < open.back()) {
            open.pop_back();
        }
        if (row.indent > open.back()) {
            steps.insert(row.indent - open.back());
            open.push_back(row.indent);
        }
        row.level = open.size();
    }
    return is_at_margin && steps.size() == 1 && lower > 1 && most > least + 1 ? Indents::even
                                                                              : Indents::unsure;
}

/// A lone cell may be a title, a section, a note or a part with no quantity. It is a product if the
/// demand names it, if each of several stands above the header, or if it comes after an empty line
/// and is a part elsewhere.
bool level_by_headings(std::span<Typed> rows, const ItemBook& book) {
    std::set<std::string_view> parts;
    for (const Typed& row : rows) {
        parts.emplace(row.is_alone ? "" : std::string_view(row.name));
    }
    const bool repeats_header = std::ranges::count_if(rows, [](const Typed& it) {
                                    return it.is_alone && it.is_above_header;
                                }) > 1;
    std::size_t last_line = rows[0].line;
    for (Typed& row : rows) {
        const bool is_set_off = row.line > std::exchange(last_line, row.line) + 1;
        const bool is_product = book.demanded.contains(row.name) ||
                                (repeats_header && row.is_above_header) ||
                                (is_set_off && parts.contains(row.name));
        row.level = row.is_alone && is_product ? 0 : 1;
    }
    return rows[0].level == 0;
}

Sheet with_levels(const Sheet& sheet, const Header& header, std::span<const Typed> typed) {
    std::vector<std::string> names = header.names;
    names.emplace_back(typed_levels);
    std::vector<std::size_t> others(header.names.size());
    std::iota(others.begin(), others.end(), 0);
    const std::size_t name_at = std::exchange(others[header.column(material)], no_column);
    const auto finish = [&](Grid& grid) {
        grid.set(name_at, typed[0].name);
        grid.set(others.size(), std::to_string(typed[0].level));
        // An assembly with no quantity of its own is one. A cell that is filled stays.
        if (typed.size() > 1 && typed[1].level > typed[0].level && header.has(quantity)) {
            grid.set(header.column(quantity), "1");
        }
        typed = typed.subspan(1);
    };
    return rewritten(sheet, header, names, [&](const Rows& row, const CopyCells& copy, Grid& grid) {
        if (!typed.empty() && typed[0].line < row.line()) {
            grid.add_row(typed[0].line);
            finish(grid);
        }
        const bool is_typed = !typed.empty() && typed[0].line == row.line();
        copy(std::span(others).first(
            is_typed && typed[0].is_alone ? 0 : std::min(row.size(), others.size())));
        if (is_typed) {
            finish(grid);
        } else {
            grid.set(name_at, row.cell(name_at));
        }
    });
}

}  // namespace

std::optional<Sheet> with_typed_levels(const Sheet& sheet, const Header& header,
                                       const ItemBook& book, ReadOptions& options) {
    std::vector<Typed> all = typed_rows(sheet, header);
    if (std::erase(options.ignore, typed_levels) > 0 || all.size() < 2) {
        return std::nullopt;
    }
    const std::span<Typed> below = std::span(all).subspan(all[0].line < header.line ? 1 : 0);
    const Indents indents = level_by_indents(below);
    if (indents == Indents::none && !level_by_headings(all, book)) {
        return std::nullopt;
    }
    if (chosen_header({"level"}, options) != typed_levels) {
        // Past the first column of a text, spaces may only line the cells up.
        if (indents == Indents::unsure ||
            (indents == Indents::even && header.column(material) > 0 && !sheet.is_workbook())) {
            throw InputError(
                sheet.file, std::ranges::max(below, {}, &Typed::level).line,
                say("the name is indented; give {} if that makes it a part of a row above, or {} "
                    "if not",
                    column_for("level", typed_levels), Setting{"ignore", typed_levels}));
        }
        options.columns.emplace_back("level", typed_levels);
    }
    return with_levels(sheet, header, indents == Indents::none ? std::span(all) : below);
}

}  // namespace potentia::io::detail
