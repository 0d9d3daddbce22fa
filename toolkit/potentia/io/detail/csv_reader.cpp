#include <potentia/io/detail/csv_reader.hpp>

#include <potentia/io/detail/unicode.hpp>
#include <potentia/io/detail/words.hpp>
#include <potentia/io/input_error.hpp>

#include <algorithm>

namespace potentia::io::detail {

CsvReader::CsvReader(const Source& source, std::vector<Role> roles, const ReadOptions& options)
    : source_(source),
      roles_(std::move(roles)),
      decimal_(options.decimal),
      header_(find_header(source, roles_, options)),
      records_(source, header_.separator),
      evidence_(roles_.size()) {
    while (records_.line() < header_.line) {
        records_.next();
    }
}

std::vector<std::string> CsvReader::spare_headers() const {
    std::vector<std::string> spare;
    for (std::size_t column = 0; header_.line > 0 && column < header_.names.size(); ++column) {
        if (std::ranges::count(header_.columns, column) == 0 && !header_.names[column].empty()) {
            spare.push_back(header_.names[column]);
        }
    }
    return spare;
}

bool CsvReader::repeats_header() const {
    return header_.line > 0 && std::ranges::all_of(header_.columns, [&](std::size_t column) {
               return column == no_column || records_.field(column) == header_.names[column];
           });
}

bool CsvReader::next() {
    CsvRecords::Step step = records_.next();
    while (step == CsvRecords::Step::record && repeats_header()) {
        step = records_.next();
    }
    if (step == CsvRecords::Step::open_quote) {
        fail("a quote opens here and is not closed; close it, and write a quote inside as \"\"");
    }
    if (records_.size() > header_.names.size()) {
        fail("the row has " + std::to_string(records_.size()) + " fields but the header has " +
             std::to_string(header_.names.size()) + "; put a name or number that holds " +
             (header_.separator == '\t' ? "a tab" : excerpt({&header_.separator, 1})) +
             " in quotes, or give every column a header");
    }
    return step == CsvRecords::Step::record;
}

std::string_view CsvReader::required_text(std::size_t role) const {
    const std::string_view cell = text(role);
    if (cell.empty()) {
        fail("the row has nothing under " +
             excerpt(header_.line > 0 && has(role) ? header_.names[header_.columns[role]]
                                                   : roles_[role].name) +
             "; fill it in, or remove the row if it is a total, a note or a row of units");
    }
    return cell;
}

std::optional<Number> CsvReader::number(std::size_t role, std::string_view spelling) {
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
        fail("in the " + std::string(roles_[role].name) + ", " + error.what());
    }
    if (!value) {
        fail("the " + std::string(roles_[role].name) + " must be a number such as 12 or " +
             (decimal_ == DecimalMark::comma ? "0,5" : "0.5") + ", not " + excerpt(spelling));
    }
    return value;
}

std::optional<Number> CsvReader::parse(std::size_t role, std::string_view spelling) {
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
        fail("the " + std::string(roles_[role].name) + " " + excerpt(spelling) +
             " is ambiguous; give --decimal point to read it as " + by_point->decimal() +
             ", or --decimal comma to read it as " + by_comma->decimal());
    }
    return *mark == '.' ? by_point : by_comma;
}

const MarkEvidence& CsvReader::evidence(std::size_t role) {
    if (!evidence_[role]) {
        evidence_[role].emplace();
        for (CsvRecords rows(source_, header_.separator);
             rows.next() == CsvRecords::Step::record;) {
            if (rows.line() > header_.line) {
                evidence_[role]->note(rows.field(header_.columns[role]));
            }
        }
    }
    return *evidence_[role];
}

void CsvReader::fail(const std::string& message) const {
    throw InputError(source_.name, line(), message);
}

}  // namespace potentia::io::detail
