#include <potentia/io/table/rows.hpp>

#include <potentia/io/input_error.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <tuple>

namespace potentia::io::detail {
namespace {

constexpr int most_title_rows = 100;
/// As in a spreadsheet.
constexpr std::size_t most_columns = 16'384;

class HeaderSearch {
public:
    HeaderSearch(const Sheet& sheet, std::span<const Role> roles, const ReadOptions& options)
        : sheet_(sheet), roles_(roles), options_(options) {}

    Header by_names() const {
        Header best;
        best.columns.assign(roles_.size(), no_column);
        for (const char separator : sheet_.separators) {
            const auto rows = sheet_.open(separator);
            for (int row = 0; row <= most_title_rows && advance(*rows); ++row) {
                Header header{separator, rows->line(), rows->cells(), {}};
                header.columns = match_roles(roles_, header.names, options_);
                if (merit(header) > merit(best)) {
                    best = std::move(header);
                }
                if (best.separator == separator && best.line > 0 && lacking(best) == nullptr) {
                    break;
                }
            }
        }
        if (best.line == 0) {
            throw InputError(sheet_.file, 1,
                             sheet_.open(best.separator)->next() == Rows::Step::end
                                 ? "the file is empty"
                                 : "a quote is not closed, so the header cannot be read");
        }
        if (const Role* role = lacking(best)) {
            refuse_for_lack(best, *role);
        }
        refuse_twins(best);
        return best;
    }

    /// Nothing unless options.columns gives numbers only.
    std::optional<Header> by_positions() const {
        Header header;
        for (const Role& role : roles_) {
            const std::string_view chosen = chosen_header(role, options_);
            const std::size_t position = parse_whole(chosen).value_or(0);
            if (position == 0 && (role.required || !chosen.empty())) {
                return std::nullopt;
            }
            header.columns.push_back(position == 0 ? no_column : position - 1);
        }
        for (const char separator : sheet_.separators) {
            const auto rows = sheet_.open(separator);
            if (advance(*rows) && rows->width() > header.names.size()) {
                header.separator = separator;
                header.names = rows->cells();
                header.names.resize(rows->width());
                const auto known = match_roles(roles_, header.names, {});
                header.line = std::ranges::count(known, no_column) + 2 <= std::ssize(known)
                                  ? rows->line()
                                  : 0;
            }
        }
        const bool fits = std::ranges::all_of(header.columns, [&](std::size_t column) {
            return column == no_column || column < header.names.size();
        });
        return fits && !options_.columns.empty() ? std::optional(header) : std::nullopt;
    }

private:
    bool advance(Rows& rows) const {
        const bool is_row = rows.next() == Rows::Step::row;
        if (is_row && rows.size() > most_columns) {
            throw InputError(sheet_.file, rows.line(),
                             say("the row has more columns than the limit of {}", most_columns));
        }
        return is_row;
    }

    const Role* lacking(const Header& header) const {
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            if (header.columns[role] == no_column &&
                (roles_[role].required || !chosen_header(roles_[role], options_).empty())) {
                return &roles_[role];
            }
        }
        return nullptr;
    }

    std::tuple<bool, std::ptrdiff_t, std::size_t> merit(const Header& header) const {
        return {header.line > 0 && lacking(header) == nullptr,
                -std::ranges::count(header.columns, no_column), header.names.size()};
    }

    [[noreturn]] void refuse_for_lack(const Header& header, const Role& role) const {
        const std::string_view chosen = chosen_header(role, options_);
        const std::string names = list_of(header.names);
        const Message otherwise =
            options_.is_side_file ? "" : say(", or give {}", column_for(role.name));
        throw InputError(
            sheet_.file, header.line,
            !composed(names) ? encoding_advice()
            : chosen.empty()
                ? say("there is no column for the role '{0}' among {1}; head one '{0}'{2}",
                      role.name, names, otherwise)
                : say("{} names {} for the role '{}', but the columns are {}", Setting{"columns"},
                      excerpt(chosen), role.name, names));
    }

    void refuse_twins(const Header& header) const {
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            const std::size_t column = header.columns[role];
            for (std::size_t other = 0; column != no_column && other < header.names.size();
                 ++other) {
                const std::string& name = header.names[column];
                const bool is_chosen = chosen_header(roles_[role], options_) == name;
                if (other != column &&
                    (is_chosen ? header.names[other] == name
                               : header_key(header.names[other]) == header_key(name))) {
                    throw InputError(
                        sheet_.file, header.line,
                        say("both {} and {} could be the {}; rename one, or choose with {}",
                            excerpt(name), excerpt(header.names[other]), roles_[role].name,
                            Setting{"columns"}));
                }
            }
        }
    }

    const Sheet& sheet_;
    std::span<const Role> roles_;
    const ReadOptions& options_;
};

}  // namespace

Header find_header(const Sheet& sheet, std::span<const Role> roles, const ReadOptions& options) {
    check_chosen_roles(roles, options, sheet.file);
    const HeaderSearch search(sheet, roles, options);
    const std::optional<Header> header = search.by_positions();
    return header ? *header : search.by_names();
}

}  // namespace potentia::io::detail
