#include <potentia/io/table/row_reader.hpp>

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/unicode.hpp>

#include <algorithm>

namespace potentia::io::detail {

namespace {

/// As a caution lists cells: 0.00 is 0.
std::string cell_key(std::string_view cell) {
    const std::size_t mark = cell.find_first_of(".,");
    const bool is_whole = cell.find_first_not_of("0% ", mark + 1) == std::string_view::npos;
    std::string key = header_key(is_whole ? cell.substr(0, mark) : cell);
    std::erase(key, '%');
    return key.empty() && cell.size() > 1 ? "?" : key;
}

Message caution_text(const Caution& caution, const std::string& header) {
    const Message text =
        say("the column {} is not read, so {}", excerpt(header), caution.consequence);
    const auto& [option, value] = caution.remedy;
    if (option != "columns") {
        return option.empty() ? text : say("{} {}", text, caution.remedy);
    }
    // With a unit in brackets, such as kg, it is not what the role would make of it.
    const bool has_unit =
        header.find_first_of("([") != std::string::npos && header.find('%') == std::string::npos;
    return has_unit
               ? text
               : say("{}, or if it is the {}{}, give {}", text, value.substr(0, value.size() - 1),
                     value == "scrap=" ? " in percent" : "", Setting{option, value + header});
}

}  // namespace

RowReader side_file_rows(const Source& bytes, const std::vector<Role>& roles,
                         const ReadOptions& options, Origin& report) {
    report.facts.emplace_back(options.side_name + " file", bytes.name);
    const Sheet sheet = open_table(bytes, options);
    return {sheet, roles, find_header(sheet, roles, options), options, &report};
}

RowReader::RowReader(Sheet sheet, std::vector<Role> roles, Header header,
                     const ReadOptions& options, Origin* report)
    : sheet_(std::move(sheet)),
      roles_(std::move(roles)),
      decimal_(options.decimal),
      header_(std::move(header)),
      report_(report),
      rows_(sheet_.below(header_)),
      evidence_(roles_.size()) {
    for (std::size_t role = 0; role < roles_.size(); ++role) {
        is_in_percent_.push_back(header_fits(heading(role), words::percent));
    }
    Origin discarded;
    report_layout(report != nullptr ? *report : discarded);
    watch_spare_columns();
}

void RowReader::report_layout(Origin& report) {
    if (sheet_.is_workbook()) {
        std::vector<std::string> others = sheet_.tabs;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(header_.way));
        const std::string tab = excerpt(sheet_.tabs[header_.way]);
        report.facts.emplace_back("sheet", tab);
        if (!others.empty()) {
            report.warn(sheet_.file, 0,
                        say("the sheet {} is read, and not {}; to choose, give {}", tab,
                            list_of(others), Setting{"sheet", sheet_.tab_prefix + "NAME"}));
        }
    } else {
        report.facts.emplace_back("separator",
                                  separator() == '\t' ? "tab" : excerpt(std::string{separator()}));
    }
    report.facts.emplace_back("header",
                              header_.line > 0 ? text_of("line {}", header_.line) : "none");
    pass_titles(report);
    report_match(header_.match, roles_, header_.names, sheet_.file, header_.line, report);
}

void RowReader::pass_titles(Origin& report) {
    std::vector<std::size_t> like_data;
    const auto rows = sheet_.open(header_.way);
    for (std::size_t above = 0; above < header_.rows_above; ++above) {
        rows->next();
        report.facts.emplace_back("skipped", text_of("line {}, above the table", rows->line()));
        bool is_filled = holds_numbers(*rows, header_, roles_) != false;
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            is_filled &= !roles_[role].required || !rows->cell(header_.column(role)).empty();
        }
        if (is_filled || (header_.line == 0 && !rows->cell(0).starts_with('#'))) {
            like_data.push_back(rows->line());
        }
    }
    if (!like_data.empty()) {
        report.warn(
            sheet_.file, like_data.front(),
            say("this row{} is skipped as a title, but may be data; if it is "
                "data, move it into the table",
                like_data.size() > 1 ? text_of(", with {} more,", like_data.size() - 1) : ""));
    }
}

void RowReader::watch_spare_columns() {
    for (std::size_t column = 0; header_.line > 0 && column < header_.names.size(); ++column) {
        if (std::ranges::count(header_.match.columns, column) > 0) {
            continue;
        }
        const std::string key = header_key(header_.names[column]);
        for (const Role& role : roles_) {
            const auto caution = std::ranges::find_if(
                role.cautions, [&](const Caution& it) { return fits(key, it.headers); });
            if (caution != role.cautions.end()) {
                watched_.emplace_back(column, &*caution);
            }
        }
    }
}

std::vector<std::string> RowReader::spare_headers() const {
    std::vector<std::string> spare;
    for (std::size_t column = 0; header_.line > 0 && column < header_.names.size(); ++column) {
        if (std::ranges::count(header_.match.columns, column) == 0 &&
            !header_.names[column].empty()) {
            spare.push_back(header_.names[column]);
        }
    }
    return spare;
}

char RowReader::separator() const {
    return sheet_.is_workbook() ? ',' : sheet_.separators[header_.way];
}

bool RowReader::is_skipped() const {
    const bool is_comment = rows_->size() == 1 && rows_->cell(0).starts_with("# ");
    const std::vector<std::size_t>& columns = header_.match.columns;
    const auto is_alike = [&](std::size_t column) {
        return column == no_column || rows_->cell(column) == header_.names[column];
    };
    // One cell alone may be a name.
    const bool is_header = header_.line > 0 && std::ranges::all_of(columns, is_alike) &&
                           (std::ranges::count(columns, no_column) + 1 < std::ssize(columns) ||
                            rows_->cells() == header_.names);
    if ((is_comment || is_header) && report_ != nullptr) {
        report_->facts.emplace_back(
            "skipped",
            text_of("line {}, {}", line(), is_comment ? "a comment" : "the header again"));
    }
    return is_comment || is_header;
}

bool RowReader::next() {
    Rows::Step step = rows_->next();
    while (step == Rows::Step::row && is_skipped()) {
        step = rows_->next();
    }
    if (step == Rows::Step::open_quote) {
        fail("a quote opens here and is not closed; close it, and write a quote inside as \"\"");
    }
    if (rows_->size() > header_.names.size() && !sheet_.is_workbook()) {
        fail(
            say("the row has {} fields but the header has {}; put a name or number that holds {} "
                "in quotes, or give every column a header",
                rows_->size(), header_.names.size(),
                separator() == '\t' ? "a tab" : excerpt(std::string{separator()})));
    }
    if (step == Rows::Step::row) {
        warn_of_row();
    }
    return step == Rows::Step::row;
}

void RowReader::warn_of_row() {
    if (rows_->cell(0).starts_with('#') && !std::exchange(has_warned_of_comment_, true)) {
        warn("the row begins with #, but is read as data; if it is a comment, remove it");
    }
    std::erase_if(watched_, [&](const auto& entry) {
        const Caution& caution = *entry.second;
        const std::string key = cell_key(rows_->cell(entry.first));
        const bool alarms =
            caution.alarming.empty() ? !fits(key, caution.harmless) : fits(key, caution.alarming);
        if (alarms) {
            warn(caution_text(caution, header_.names[entry.first]));
        }
        return alarms;
    });
}

void RowReader::require_value(std::size_t column) const {
    if (rows_->kind(column) == Rows::Kind::fault) {
        fail(
            say("the cell in column {} holds {}, and no value; mend it, or have a spreadsheet "
                "program calculate and save the workbook",
                column + 1, excerpt(rows_->cell(column))));
    }
}

std::string_view RowReader::required_text(std::size_t role) const {
    const std::string_view cell = text(role);
    if (cell.empty()) {
        fail("the row has nothing under " +
             excerpt(header_.line > 0 && has(role) ? header_.names[header_.column(role)]
                                                   : roles_[role].name) +
             "; fill it in, or remove the row if it is a total, a note or a row of units");
    }
    return cell;
}

Number RowReader::required_number(std::size_t role) {
    required_text(role);
    return *number(role);
}

std::optional<Number> RowReader::number(std::size_t role, std::size_t column) {
    const std::string_view spelling = cell(column);
    if (spelling.empty()) {
        return std::nullopt;
    }
    const Role::Kind kind = roles_[role].kind;
    const bool is_stored = sheet_.is_workbook() && rows_->kind(column) == Rows::Kind::number;
    if (kind > Role::Kind::number && spelling.size() > 1 && spelling.ends_with('%')) {
        const Number points = parse(role, trim(spelling.substr(0, spelling.size() - 1)), is_stored);
        return kind == Role::Kind::share ? points / 100 : points;
    }
    const bool is_money = kind == Role::Kind::money;
    Number value = parse(role, is_money ? split_currency(spelling).amount : spelling, is_stored);
    if (kind != Role::Kind::share || !is_in_percent_[role]) {
        return value;
    }
    if (value.sign() > 0 && value <= 1 && roles_[role].name == "yield") {
        fail(say("the yield {} may mean {}% or {}%; write it with the sign", value, value,
                 value * 100));
    }
    return value / 100;
}

Number RowReader::parse(std::size_t role, std::string_view spelling, bool is_stored) {
    if (const auto whole = parse_whole<std::int64_t>(spelling)) {
        return *whole;
    }
    std::optional<Number> value;
    try {
        value = is_stored ? Number::parse(spelling) : parse_either_way(role, spelling);
    } catch (const LimitError& error) {
        fail(say("in the {}, {}", roles_[role].name, error.what()));
    }
    if (!value) {
        fail(say("the {} must be a number such as 12 or {}, not {}", roles_[role].name,
                 decimal_ == DecimalMark::comma ? "0,5" : "0.5", excerpt(spelling)));
    }
    return *value;
}

std::optional<Number> RowReader::parse_either_way(std::size_t role, std::string_view spelling) {
    if (decimal_ != DecimalMark::by_file) {
        return parse_local(spelling, static_cast<char>(decimal_));
    }
    // A point parts thousands only before three digits.
    const std::size_t point = spelling.find('.');
    if (point < spelling.size() && spelling.size() - point < 4) {
        if (std::optional<Number> plain = Number::parse(spelling)) {
            return plain;
        }
    }
    const std::optional<Number> by_point = parse_local(spelling, '.');
    const std::optional<Number> by_comma = parse_local(spelling, ',');
    if (!by_point || !by_comma || *by_point == *by_comma) {
        return by_point ? by_point : by_comma;
    }
    const std::optional<char> mark = evidence(role).mark_for(spelling, separator());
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
        for (const auto rows = sheet_.below(header_); rows->next() == Rows::Step::row;) {
            const std::size_t first = has(role) ? header_.column(role) : 0;
            for (std::size_t at = first; at < (has(role) ? first + 1 : rows->size()); ++at) {
                const auto cell = rows->kind(at) == Rows::Kind::text ? rows->cell(at) : "";
                evidence_[role]->note(
                    roles_[role].kind == Role::Kind::money ? split_currency(cell).amount : cell);
            }
        }
    }
    return *evidence_[role];
}

void RowReader::warn(const Message& message) const {
    if (report_ != nullptr) {
        report_->warn(sheet_.file, line(), message);
    }
}

void RowReader::fail(const Message& message) const {
    throw InputError(sheet_.file, line(), message);
}

}  // namespace potentia::io::detail
