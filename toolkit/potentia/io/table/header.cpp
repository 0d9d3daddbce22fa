#include <potentia/io/table/rows.hpp>

#include <potentia/io/text/local_number.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <tuple>

namespace potentia::io::detail {
namespace {

/// A part may be called "#8 screw".
bool begins_a_comment(std::string_view cell) {
    return cell.starts_with('#') && (cell.size() == 1 || !is_digit(cell[1]));
}

class HeaderSearch {
public:
    HeaderSearch(const Sheet& sheet, std::span<const Role> roles, const ReadOptions& options)
        : sheet_(sheet), roles_(roles), options_(options) {
        for (const Role& role : roles) {
            const std::string_view chosen = chosen_header(role, options);
            const std::size_t position = parse_whole(chosen).value_or(0);
            is_by_position_ &= sheet.pinned == 0;
            is_by_position_ &= position > 0 || (!role.required && chosen.empty());
            positions_.push_back(position == 0 ? no_column : position - 1);
            least_width_ = std::max(least_width_, position);
        }
    }

    /// The likeliest header, which may lack a role.
    Header best() const {
        return sheet_.best_way(
            [&](std::size_t way) { return is_by_position_ ? by_positions(way) : by_names(way); },
            [&](const Header& it) { return merit(it); },
            [&](const Header& it) { return lacking(it) == nullptr; });
    }

    const Role* lacking(const Header& header) const {
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            if (!header.has(role) &&
                (roles_[role].required || !chosen_header(roles_[role], options_).empty())) {
                return &roles_[role];
            }
        }
        return nullptr;
    }

    [[noreturn]] void refuse(const Header& header, const Role& role) const {
        if (header.names.empty()) {
            throw InputError(sheet_.file, 1,
                             sheet_.open(0)->next() == Rows::Step::open_quote
                                 ? "a quote is not closed, so the header cannot be read"
                             : is_by_position_ ? say("{} names column {}, but no row has so many",
                                                     Setting{"columns"}, least_width_)
                                               : "the file is empty");
        }
        const std::string_view chosen = chosen_header(role, options_);
        const std::string names = list_of(header.names);
        const Message otherwise =
            is_matrix(header)
                ? say("; if the rows and columns are both labelled with vertices, give {}",
                      Setting{"from", "matrix"})
                : say("; give {}{}", columns_lacking(header),
                      is_by_product(header)
                          ? say(", or {} if each column after the first is a product",
                                Setting{"from", "matrix"})
                      : std::ranges::count(header.names, "") > 0
                          ? Message(", where a blank header goes by its column's number")
                          : Message());
        throw InputError(
            sheet_.file, header.line,
            !composed(names) ? encoding_advice()
            : chosen.empty()
                ? say("there is no column for the role '{0}' among {1}{2}", role.name, names,
                      header.names.size() > 1
                          ? otherwise
                          : say("{}; at most {} rows may stand above the header", otherwise,
                                most_title_rows))
                : say("{} names {} for the role '{}', but the columns are {}", Setting{"columns"},
                      excerpt(chosen), role.name, names));
    }

private:
    Setting columns_lacking(const Header& header) const {
        std::string choices;
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            if (!header.has(role) && roles_[role].required) {
                choices += text_of("{}{}{}=HEADER", choices.empty() ? "" : ",",
                                   options_.prefix('.'), roles_[role].name);
            }
        }
        return {"columns", choices};
    }

    Header by_names(std::size_t way) const {
        const auto required_count = std::ranges::count(roles_, true, &Role::required);
        Header best{.match = {std::vector(roles_.size(), no_column)}};
        std::size_t most_words = 0;
        const auto rows = sheet_.open(way);
        for (std::size_t above = 0; above <= most_title_rows && sheet_.advance(*rows); ++above) {
            if (above > 0 && rows->size() < std::min<std::size_t>(2, required_count)) {
                continue;
            }
            Header header{way, above, rows->line(), rows->cells()};
            // Numbers under a full row of words are data, whatever else their row says.
            if (std::ranges::none_of(header.names, is_number_like)) {
                most_words =
                    std::max(most_words, rows->size() - std::ranges::count(header.names, ""));
            } else if (most_words >= rows->size()) {
                continue;
            }
            header.match = match_roles(roles_, header.names, options_, sheet_.pinned,
                                       [&](std::size_t at) { return has_only_words(header, at); });
            if (merit(header) > merit(best)) {
                best = std::move(header);
            }
            if (lacking(best) == nullptr || sheet_.pinned > 0) {
                break;
            }
        }
        return best;
    }

    /// By its first rows.
    bool has_only_words(const Header& header, std::size_t column) const {
        bool has_word = false;
        const auto rows = sheet_.below(header);
        for (std::size_t count = 0; count < most_title_rows && rows->next() == Rows::Step::row;
             ++count) {
            const std::string_view cell = rows->cell(column);
            if (std::ranges::any_of(cell, is_digit)) {
                return false;
            }
            has_word |= !is_blank(cell);
        }
        return has_word;
    }

    /// The table begins at the first row that is wide enough and no comment.
    Header by_positions(std::size_t way) const {
        const auto rows = sheet_.open(way);
        for (std::size_t above = 0; above <= most_title_rows && sheet_.advance(*rows); ++above) {
            if (rows->width() < least_width_ || rows->size() < 2 ||
                begins_a_comment(rows->cell(0))) {
                continue;
            }
            Header header{way, above, 0, rows->cells(), {positions_}};
            header.names.resize(rows->width());
            const auto known = match_roles(roles_, header.names, {}).columns;
            const bool has_known_names =
                std::ranges::count(known, no_column) + 2 <= std::ssize(known);
            const bool is_header = holds_numbers(*rows, header, roles_) != true && has_known_names;
            header.line = is_header ? rows->line() : 0;
            return header;
        }
        return {.match = {std::vector(roles_.size(), no_column)}};
    }

    std::tuple<bool, std::ptrdiff_t, std::ptrdiff_t, std::size_t> merit(const Header& it) const {
        return {lacking(it) == nullptr, -std::ranges::count(it.match.columns, no_column),
                is_by_position_ ? -static_cast<std::ptrdiff_t>(it.rows_above) : 0, it.names.size()};
    }

    /// A label of the first row stands in the second too.
    bool is_matrix(const Header& header) const {
        const auto rows = sheet_.below(header);
        return options_.side_name.empty() && rows->next() == Rows::Step::row &&
               std::ranges::any_of(rows->cells(), [&](const std::string& cell) {
                   return !cell.empty() && !is_digit(cell.front()) &&
                          std::ranges::count(header.names, cell) > 0;
               });
    }

    /// A bill's first row has a name, and then two numbers or more.
    bool is_by_product(const Header& header) const {
        const auto rows = sheet_.below(header);
        return options_.side_name.empty() && roles_[0].may_be_total &&
               rows->next() == Rows::Step::row && rows->size() > 2 &&
               std::ranges::count_if(rows->cells(),
                                     [](auto& it) { return it.empty() || is_number_like(it); }) +
                       1 ==
                   std::ssize(rows->cells());
    }

    const Sheet& sheet_;
    std::span<const Role> roles_;
    const ReadOptions& options_;
    /// options.columns gives numbers only, and one for each role that is required.
    bool is_by_position_ = true;
    std::vector<std::size_t> positions_;
    std::size_t least_width_ = 0;
};

}  // namespace

bool Sheet::advance(Rows& rows) const {
    const bool is_row = rows.next() == Rows::Step::row;
    if (is_row && rows.size() > most_columns) {
        throw InputError(file, rows.line(),
                         say("the row has more columns than the limit of {}", most_columns));
    }
    return is_row;
}

void Sheet::refuse_row(const Rows& row, Rows::Step step, const Header& header) const {
    const char mark = separator(header);
    throw InputError(
        file, row.line(),
        step == Rows::Step::open_quote
            ? "a quote opens here and is not closed; close it, and write a quote inside as \"\""
            : say("the row has {} fields but the header has {}; put a name or number that holds {} "
                  "in quotes, or give every column a header",
                  row.size(), header.names.size(),
                  mark == '\t' ? "a tab" : excerpt(std::string{mark})));
}

std::unique_ptr<Rows> Sheet::below(const Header& header) const {
    std::unique_ptr<Rows> rows = open(header.way);
    for (std::size_t row = 0; row < header.rows_above + (header.line > 0 ? 1 : 0); ++row) {
        rows->next();
    }
    return rows;
}

void Sheet::refuse_tabs(const std::vector<std::string>& among) const {
    throw InputError(
        file, 0,
        say("the sheets {} could each be meant; choose with {}{}", list_of(among),
            Setting{"sheet", tab_prefix + "NAME"},
            tab_prefix.empty() ? ", once for each sheet of a bill that has several" : ""));
}

std::optional<bool> holds_numbers(const Rows& row, const Header& header,
                                  std::span<const Role> roles) {
    std::optional<bool> holds;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        if (roles[role].is_number() && header.has(role)) {
            const std::string_view cell = row.cell(header.column(role));
            holds =
                holds == true || (cell.find_first_not_of("0123456789.,+-eE%/ '") >= cell.size() &&
                                  std::ranges::any_of(cell, is_digit));
        }
    }
    return holds;
}

std::optional<Header> seek_header(const Sheet& sheet, std::span<const Role> roles,
                                  const ReadOptions& options) {
    const HeaderSearch search(sheet, roles, options);
    Header header = search.best();
    return search.lacking(header) == nullptr ? std::optional(std::move(header)) : std::nullopt;
}

Header find_header(const Sheet& sheet, std::span<const Role> roles, const ReadOptions& options) {
    const HeaderSearch search(sheet, roles, options);
    Header header = search.best();
    if (const Role* role = search.lacking(header)) {
        search.refuse(header, *role);
    }
    return header;
}

}  // namespace potentia::io::detail
