#include <potentia/io/detail/csv_header.hpp>

#include <potentia/io/detail/csv_records.hpp>
#include <potentia/io/detail/unicode.hpp>
#include <potentia/io/detail/words.hpp>
#include <potentia/io/input_error.hpp>

#include <algorithm>
#include <tuple>

namespace potentia::io::detail {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr int most_title_rows = 100;
/// As in a spreadsheet.
constexpr std::size_t most_columns = 16'384;

class HeaderSearch {
public:
    HeaderSearch(const Source& source, std::span<const Role> roles, const ReadOptions& options)
        : source_(source), roles_(roles), options_(options) {}

    CsvHeader by_names() const {
        CsvHeader best;
        best.columns.assign(roles_.size(), no_column);
        for (const char separator : separators) {
            CsvRecords records(source_, separator);
            for (int row = 0; row <= most_title_rows && advance(records); ++row) {
                CsvHeader header{separator, records.line(), records.fields(), {}};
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
            throw InputError(source_.name, 1,
                             trim(source_.text).empty()
                                 ? "the file is empty"
                                 : "a quote is not closed, so the header cannot be read");
        }
        if (const Role* role = lacking(best)) {
            refuse_for_lack(best, *role);
        }
        refuse_twins(best);
        return best;
    }

    /// Nothing unless --columns gives numbers only.
    std::optional<CsvHeader> by_positions() const {
        CsvHeader header;
        for (const Role& role : roles_) {
            const std::string_view chosen = chosen_header(role, options_);
            std::size_t position = 0;
            const char* end = chosen.data() + chosen.size();
            if (std::from_chars(chosen.data(), end, position).ptr != end ||
                (position == 0 && (role.required || !chosen.empty()))) {
                return std::nullopt;
            }
            header.columns.push_back(position == 0 ? no_column : position - 1);
        }
        for (const char separator : separators) {
            CsvRecords records(source_, separator);
            if (advance(records) && records.width() > header.names.size()) {
                header.separator = separator;
                header.names = records.fields();
                header.names.resize(records.width());
                const auto known = match_roles(roles_, header.names, {});
                header.line = std::ranges::count(known, no_column) + 2 <= std::ssize(known)
                                  ? records.line()
                                  : 0;
            }
        }
        const bool fits = std::ranges::all_of(header.columns, [&](std::size_t column) {
            return column == no_column || column < header.names.size();
        });
        return fits && !options_.columns.empty() ? std::optional(header) : std::nullopt;
    }

private:
    bool advance(CsvRecords& records) const {
        const bool is_record = records.next() == CsvRecords::Step::record;
        if (is_record && records.size() > most_columns) {
            throw InputError(
                source_.name, records.line(),
                "the row has more columns than the limit of " + std::to_string(most_columns));
        }
        return is_record;
    }

    const Role* lacking(const CsvHeader& header) const {
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            if (header.columns[role] == no_column &&
                (roles_[role].required || !chosen_header(roles_[role], options_).empty())) {
                return &roles_[role];
            }
        }
        return nullptr;
    }

    std::tuple<bool, std::ptrdiff_t, std::size_t> merit(const CsvHeader& header) const {
        return {header.line > 0 && lacking(header) == nullptr,
                -std::ranges::count(header.columns, no_column), header.names.size()};
    }

    [[noreturn]] void refuse_for_lack(const CsvHeader& header, const Role& role) const {
        const std::string name(role.name);
        const std::string_view chosen = chosen_header(role, options_);
        std::string message;
        if (!composed(list_of(header.names))) {
            message = "the text is not UTF-8; name its encoding, as in --encoding windows-1252";
        } else if (chosen.empty()) {
            message = "there is no column for the role '" + name + "' among " +
                      list_of(header.names) + "; head one '" + name + "'" +
                      (options_.is_side_file ? "" : ", or give --columns " + name + "=HEADER");
        } else {
            message = "--columns names " + excerpt(chosen) + " for the role '" + name +
                      "', but the columns are " + list_of(header.names);
        }
        throw InputError(source_.name, header.line, message);
    }

    void refuse_twins(const CsvHeader& header) const {
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            const std::size_t column = header.columns[role];
            for (std::size_t other = 0; column != no_column && other < header.names.size();
                 ++other) {
                const std::string& name = header.names[column];
                const bool is_chosen = chosen_header(roles_[role], options_) == name;
                if (other != column &&
                    (is_chosen ? header.names[other] == name
                               : header_key(header.names[other]) == header_key(name))) {
                    throw InputError(source_.name, header.line,
                                     "both " + excerpt(name) + " and " +
                                         excerpt(header.names[other]) + " could be the " +
                                         std::string(roles_[role].name) +
                                         "; rename one, or choose with --columns");
                }
            }
        }
    }

    const Source& source_;
    std::span<const Role> roles_;
    const ReadOptions& options_;
};

}  // namespace

CsvHeader find_header(const Source& source, std::span<const Role> roles,
                      const ReadOptions& options) {
    check_chosen_roles(roles, options, source.name);
    if (source.text.substr(0, 2).find('\0') != std::string::npos) {
        throw InputError(source.name, 1,
                         "there is a NUL byte; if the text is UTF-16, give --encoding utf-16le");
    }
    const HeaderSearch search(source, roles, options);
    const std::optional<CsvHeader> header = search.by_positions();
    return header ? *header : search.by_names();
}

}  // namespace potentia::io::detail
