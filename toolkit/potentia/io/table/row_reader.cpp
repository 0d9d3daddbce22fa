#include <potentia/io/table/row_reader.hpp>

#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>

namespace potentia::io::detail {

RowReader::RowReader(Sheet sheet, std::vector<Role> roles, const ReadOptions& options)
    : sheet_(std::move(sheet)),
      roles_(std::move(roles)),
      decimal_(options.decimal),
      header_(find_header(sheet_, roles_, options)),
      rows_(sheet_.open(header_.separator)),
      evidence_(roles_.size()) {
    while (rows_->line() < header_.line) {
        rows_->next();
    }
}

std::vector<std::string> RowReader::spare_headers() const {
    std::vector<std::string> spare;
    for (std::size_t column = 0; header_.line > 0 && column < header_.names.size(); ++column) {
        if (std::ranges::count(header_.columns, column) == 0 && !header_.names[column].empty()) {
            spare.push_back(header_.names[column]);
        }
    }
    return spare;
}

bool RowReader::repeats_header() const {
    return header_.line > 0 && std::ranges::all_of(header_.columns, [&](std::size_t column) {
               return column == no_column || rows_->cell(column) == header_.names[column];
           });
}

bool RowReader::next() {
    Rows::Step step = rows_->next();
    while (step == Rows::Step::row && repeats_header()) {
        step = rows_->next();
    }
    if (step == Rows::Step::open_quote) {
        fail("a quote opens here and is not closed; close it, and write a quote inside as \"\"");
    }
    if (rows_->size() > header_.names.size()) {
        fail(
            say("the row has {} fields but the header has {}; put a name or number that holds {} "
                "in quotes, or give every column a header",
                rows_->size(), header_.names.size(),
                header_.separator == '\t' ? "a tab" : excerpt({&header_.separator, 1})));
    }
    return step == Rows::Step::row;
}

std::string_view RowReader::required_text(std::size_t role) const {
    const std::string_view cell = text(role);
    if (cell.empty()) {
        fail("the row has nothing under " +
             excerpt(header_.line > 0 && has(role) ? header_.names[header_.columns[role]]
                                                   : roles_[role].name) +
             "; fill it in, or remove the row if it is a total, a note or a row of units");
    }
    return cell;
}

std::optional<Number> RowReader::number(std::size_t role, std::string_view spelling) {
    if (spelling.empty()) {
        return std::nullopt;
    }
    if (roles_[role].is_percentage && spelling.size() > 1 && spelling.ends_with('%')) {
        spelling = trim(spelling.substr(0, spelling.size() - 1));
    }
    std::int64_t whole = 0;
    const char* end = spelling.data() + spelling.size();
    if (const auto [stop, error] = std::from_chars(spelling.data(), end, whole);
        error == std::errc() && stop == end) {
        return whole;
    }
    std::optional<Number> value;
    try {
        value = parse(role, spelling);
    } catch (const LimitError& error) {
        fail(say("in the {}, {}", roles_[role].name, error.what()));
    }
    if (!value) {
        fail(say("the {} must be a number such as 12 or {}, not {}", roles_[role].name,
                 decimal_ == DecimalMark::comma ? "0,5" : "0.5", excerpt(spelling)));
    }
    return value;
}

std::optional<Number> RowReader::parse(std::size_t role, std::string_view spelling) {
    if (decimal_ != DecimalMark::by_file) {
        return parse_local(spelling, static_cast<char>(decimal_));
    }
    const std::optional<Number> by_point = parse_local(spelling, '.');
    const std::optional<Number> by_comma = parse_local(spelling, ',');
    if (!by_point || !by_comma || *by_point == *by_comma) {
        return by_point ? by_point : by_comma;
    }
    const std::optional<char> mark = evidence(role).mark_for(spelling, header_.separator);
    if (!mark) {
        fail(say("the {} {} is ambiguous; give {} to read it as {}, or {} to read it as {}",
                 roles_[role].name, excerpt(spelling), Setting{"decimal", "point"}, *by_point,
                 Setting{"decimal", "comma"}, *by_comma));
    }
    return *mark == '.' ? by_point : by_comma;
}

const MarkEvidence& RowReader::evidence(std::size_t role) {
    if (!evidence_[role]) {
        evidence_[role].emplace();
        for (const auto rows = sheet_.open(header_.separator); rows->next() == Rows::Step::row;) {
            if (rows->line() > header_.line) {
                evidence_[role]->note(rows->cell(header_.columns[role]));
            }
        }
    }
    return *evidence_[role];
}

void RowReader::fail(const Message& message) const {
    throw InputError(sheet_.file, line(), message);
}

}  // namespace potentia::io::detail
