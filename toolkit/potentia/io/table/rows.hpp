#pragma once

#include <potentia/io/table/roles.hpp>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace potentia::io::detail {

inline constexpr std::size_t most_title_rows = 100;
/// As in a spreadsheet.
inline constexpr std::size_t most_columns = 16'384;

/// Rows of cells, one at a time, from any format that has them.
class Rows {
public:
    enum class Step { row, end, open_quote };
    /// A workbook tells more of a cell than its text. Its numbers have a point and no groups.
    enum class Kind { text, number, fault };

    virtual ~Rows() = default;

    /// Moves to the next row that has something in it.
    virtual Step next() = 0;

    virtual Kind kind(std::size_t /*index*/) const { return Kind::text; }

    /// Its author has hidden it, filtered it out or struck it through.
    virtual bool is_hidden() const { return false; }

    /// The cell is the lower part of a merged one.
    virtual bool is_from_above(std::size_t /*index*/) const { return false; }

    /// About how many spaces stand before the cell's text.
    virtual std::size_t indent(std::size_t /*index*/) const { return 0; }

    /// A cell of the row after this, if that has been read already.
    virtual std::string_view coming(std::size_t /*index*/) const { return ""; }

    /// Where the row begins.
    std::size_t line() const { return row_.line; }
    /// Without the empty cells at the end, and with them.
    std::size_t size() const { return row_.size; }
    std::size_t width() const { return row_.ends.size(); }

    /// Without its padding; empty past the end.
    std::string_view cell(std::size_t index) const { return row_.cell(index); }

    std::vector<std::string> cells() const {
        std::vector<std::string> all(size());
        for (std::size_t index = 0; index < size(); ++index) {
            all[index] = cell(index);
        }
        return all;
    }

protected:
    struct Row {
        /// The cells, end to end.
        std::vector<char> text;
        std::vector<std::size_t> ends;
        std::size_t size = 0;
        std::size_t line = 0;

        void begin(std::size_t first_line) {
            text.clear();
            ends.clear();
            size = 0;
            line = first_line;
        }

        void add(std::string_view cell) {
            text.insert(text.end(), cell.begin(), cell.end());
            ends.push_back(text.size());
            size = cell.empty() ? size : ends.size();
        }

        std::string_view cell(std::size_t index) const {
            if (index >= size) {
                return "";
            }
            return {text.data() + (index == 0 ? 0 : ends[index - 1]), text.data() + ends[index]};
        }
    };

    Row row_;
};

/// One cell that begins "# ".
inline bool is_comment(const Rows& row) {
    return row.size() == 1 && row.cell(0).starts_with("# ");
}

/// How a sheet is laid out.
struct Header {
    std::size_t way = 0;
    /// Titles and comments.
    std::size_t rows_above = 0;
    /// 0 if options.columns gives positions and there is no header.
    std::size_t line = 0;
    std::vector<std::string> names = {};
    Match match = {};

    std::size_t column(std::size_t role) const { return match.columns[role]; }
    bool has(std::size_t role) const { return column(role) != no_column; }
    /// no_column if it serves none.
    std::size_t role_of(std::size_t column) const {
        const auto role = std::ranges::find(match.columns, column);
        return role == match.columns.end() ? no_column : role - match.columns.begin();
    }
    /// What options call a column: its header, or else its number.
    std::string name(std::size_t column) const {
        return line > 0 && !names[column].empty() ? names[column] : std::to_string(column + 1);
    }
    /// The header of a role's column; empty if there is none.
    std::string_view heading(std::size_t role) const {
        return line > 0 && has(role) ? std::string_view(names[column(role)]) : "";
    }
};

/// A source of rows that can be read again and again, in one of several ways: text under each of
/// its possible separators, and a workbook by each of its tabs. The header decides among them.
struct Sheet {
    std::string file;
    std::function<std::unique_ptr<Rows>(std::size_t way)> open;
    std::string separators = {};
    std::vector<std::string> tabs = {};
    /// What goes before a tab's name in the setting that chooses it.
    std::string tab_prefix = {};
    /// If the rows are the edges or the vertices of a graph: so many columns hold their ends or
    /// names, and serve the first roles. The rest are attributes.
    std::size_t pinned = 0;

    bool is_workbook() const { return !tabs.empty(); }
    std::size_t ways() const { return separators.size() + tabs.size(); }

    /// The rows, of which the next is the first of the data.
    std::unique_ptr<Rows> below(const Header& header) const;
    /// For a row that may be the header. Throws InputError if it is too wide.
    bool advance(Rows& rows) const;
    /// For a row below it. Throws InputError if it is wider, or has an open quote.
    bool advance(Rows& rows, const Header& header) const {
        const Rows::Step step = rows.next();
        if (step == Rows::Step::open_quote ||
            (rows.size() > header.names.size() && !is_workbook())) {
            refuse_row(rows, step, header);
        }
        return step == Rows::Step::row;
    }
    [[noreturn]] void refuse_row(const Rows& row, Rows::Step step, const Header& header) const;
    char separator(const Header& header) const {
        return is_workbook() ? ',' : separators[header.way];
    }
    [[noreturn]] void refuse_tabs(const std::vector<std::string>& among) const;

    /// Of what `read` makes of each way, the first of most merit. Throws InputError if several tabs
    /// fit, unless one is named for what the file is.
    auto best_way(auto read, auto merit, auto fits) const {
        std::vector<decltype(read(0))> found;
        std::vector<std::string> fitting;
        for (std::size_t way = 0; way < ways(); ++way) {
            if (fits(found.emplace_back(read(way))) && is_workbook()) {
                fitting.push_back(tabs[way]);
            }
        }
        const auto is_own = [&](const std::string& tab) {
            return header_fits(tab, header_key(tab_prefix));
        };
        if (!tab_prefix.empty() && std::ranges::count_if(fitting, is_own) == 1) {
            return found[std::ranges::find_if(tabs, is_own) - tabs.begin()];
        }
        if (fitting.size() > 1) {
            refuse_tabs(fitting);
        }
        return std::ranges::max(found, {}, merit);
    }
};

/// Whether any column for numbers seems to hold one. Nothing if there is no such column.
std::optional<bool> holds_numbers(const Rows& row, const Header& header,
                                  std::span<const Role> roles);

/// The header is the first row, in any way of reading, that has every required role.
std::optional<Header> seek_header(const Sheet& sheet, std::span<const Role> roles,
                                  const ReadOptions& options);

/// The same, or else an InputError that says what the likeliest row lacks.
Header find_header(const Sheet& sheet, std::span<const Role> roles, const ReadOptions& options);

}  // namespace potentia::io::detail
