// People show a bill's structure with no column for it: they indent the names, or they put each
// product's name above its parts.

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

#include <numeric>

namespace potentia::io::detail {
namespace {

using namespace bill_role;

struct Typed {
    std::size_t line;
    std::string name;
    std::size_t indent = 0;
    bool has_quantity = false;
    /// It has one cell; and the header comes next.
    bool is_alone = false;
    bool is_above_header = false;
    std::size_t level = 0;
};

/// Of "-- bolt" or "└─ bolt", how many bytes only indent the name. "-5V rail" has none.
std::size_t drawn_indent(std::string_view name) {
    std::size_t size = 0;
    while (size < name.size()) {
        const std::string_view rest = name.substr(size);
        const bool draws_box =
            rest.starts_with("\xE2\x94") || rest.starts_with("•") || rest.starts_with("–");
        if (!draws_box && std::string_view(" .->|_").find(rest[0]) == std::string_view::npos) {
            return size > 1 ? size : 0;
        }
        size += draws_box ? 3 : 1;
    }
    return 0;
}

/// The rows that name something, from any title just above the header on.
std::vector<Typed> typed_rows(const Sheet& sheet, const Header& header) {
    std::vector<Typed> all;
    const auto rows = sheet.open(header.way);
    for (std::size_t count = 1; rows->next() == Rows::Step::row; ++count) {
        const bool is_alone =
            std::ranges::count(rows->cells(), "") + 1 == std::ssize(rows->cells());
        const std::size_t at = is_alone ? rows->size() - 1 : header.column(material);
        const std::string_view name = rows->cell(at);
        if (rows->cells() == header.names && !all.empty()) {
            all.back().is_above_header = true;
        } else if (count >= header.rows_above + (is_alone ? 0 : 2) && !name.empty() &&
                   !is_comment(*rows) && rows->cells() != header.names &&
                   !header_fits(name, words::total)) {
            const std::size_t drawn = drawn_indent(name);
            all.push_back({rows->line(), std::string(name.substr(drawn)), rows->indent(at) + drawn,
                           !is_alone && !rows->cell(header.column(quantity)).empty(), is_alone});
        }
    }
    return all;
}

/// Gives how many rows are below the top. One space is a slip, and so is a first row that is not
/// the leftmost.
std::size_t level_by_indents(std::span<Typed> rows) {
    std::vector<std::size_t> open{rows[0].indent};
    std::size_t lower = 0;
    for (Typed& row : rows) {
        if (row.indent + 1 < open[0]) {
            return 0;
        }
        while (row.indent + 1 < open.back()) {
            open.pop_back();
        }
        if (row.indent > open.back() + 1) {
            open.push_back(row.indent);
        }
        row.level = open.size() - (rows[0].has_quantity ? 0 : 1);
        lower += open.size() > 1 ? 1 : 0;
    }
    return lower;
}

/// A lone cell may be a title, a section or a note. It is a product if the demand or another block
/// names it, or if each of several stands above the header.
bool level_by_headings(std::span<Typed> rows, const ItemBook& book) {
    std::set<std::string_view> parts;
    for (const Typed& row : rows) {
        parts.emplace(row.has_quantity ? std::string_view(row.name) : "");
    }
    const bool repeats_header = std::ranges::count_if(rows, [](const Typed& it) {
                                    return it.is_alone && it.is_above_header;
                                }) > 1;
    for (Typed& row : rows) {
        row.level = row.is_alone && ((repeats_header && row.is_above_header) ||
                                     book.demanded.contains(row.name) || parts.contains(row.name))
                        ? 0
                        : 1;
    }
    return rows[0].level == 0;
}

}  // namespace

std::optional<Sheet> with_typed_levels(const Sheet& sheet, const Header& header,
                                       const ItemBook& book, ReadOptions& options) {
    const std::string added = typed_levels;
    std::vector<Typed> all = typed_rows(sheet, header);
    const std::size_t titles = !all.empty() && all[0].line < header.line ? 1 : 0;
    if (all.size() < 2) {
        return std::nullopt;
    }
    const bool is_settled =
        is_ignored(added, options) || chosen_header({"level"}, options) == added;
    if (const std::size_t lower = level_by_indents(std::span(all).subspan(titles));
        lower == 1 && !is_settled) {
        throw InputError(
            sheet.file, std::ranges::max(all, {}, &Typed::level).line,
            say("the name is indented; give {} if it is a part of the row above, or {} if not",
                column_for("level", added), Setting{"ignore", added}));
    } else if (lower > 0) {
        all.erase(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(titles));
    } else if (!level_by_headings(all, book)) {
        return std::nullopt;
    }
    if (!is_settled) {
        options.columns.emplace_back("level", added);
    }
    std::vector<std::string> names = header.names;
    names.push_back(added);
    std::vector<std::size_t> others(header.names.size());
    std::iota(others.begin(), others.end(), 0);
    others[header.column(material)] = no_column;
    auto next = all.begin();
    return rewritten(sheet, header, names, [&](const Rows& row, const CopyCells& copy, Grid& grid) {
        const auto finish = [&] {
            grid.set(header.column(material), next->name);
            grid.set(others.size(), std::to_string((next++)->level));
        };
        if (next != all.end() && next->line < row.line()) {
            grid.add_row(next->line);
            finish();
        }
        const bool is_typed = next != all.end() && next->line == row.line();
        copy(is_typed && next->is_alone ? std::span<const std::size_t>() : others);
        is_typed ? finish() : grid.set(header.column(material), row.cell(header.column(material)));
    });
}

}  // namespace potentia::io::detail
