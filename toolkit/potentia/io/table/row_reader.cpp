// Which rows of a sheet count, and what the user is told of its reading. cells.cpp has their
// numbers.

#include <potentia/io/table/row_reader.hpp>

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/grid.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/dates.hpp>
#include <potentia/io/text/unicode.hpp>

#include <algorithm>

namespace potentia::io::detail {

RowReader side_file_rows(const Source& bytes, const std::vector<Role>& roles,
                         const ReadOptions& options, Origin& report) {
    report.facts.emplace_back(options.side_name + " file", bytes.name);
    check_chosen_roles(roles, options, bytes.name);
    const Sheet sheet = with_joined_columns(open_table(bytes, options), options);
    return {sheet, roles, find_header(sheet, roles, options), options, &report};
}

RowReader::RowReader(Sheet sheet, std::vector<Role> roles, Header header,
                     const ReadOptions& options, Origin* report,
                     const std::shared_ptr<const Findings>& findings)
    : sheet_(std::move(sheet)),
      roles_(std::move(roles)),
      options_(options),
      header_(std::move(header)),
      report_(report),
      rows_(sheet_.below(header_)),
      findings_(findings ? findings : std::make_shared<const Findings>()),
      first_units_(roles_.size()) {
    for (std::size_t role = 0; role < roles_.size(); ++role) {
        is_in_percent_.push_back(has_words(heading(role), words::percent));
        carried_ =
            roles_[role].carries_down && !is_of_attributes() ? header_.column(role) : carried_;
    }
    if (!findings) {
        require_named_columns();
        findings_ = std::make_shared<const Findings>(survey(*this));
        require_no_rivals();
    }
    acts_ = std::span(findings_->acts).first(0);
    for (std::size_t column = 0; report != nullptr && column < header_.names.size(); ++column) {
        if (is_spare(column) && !has_words(header_.names[column], words::never_data)) {
            blank_so_far_.push_back(column);
        }
    }
    if (report != nullptr) {
        report_layout(*report);
    }
}

void RowReader::require_named_columns() const {
    const auto require = [&](const char* option, std::string_view name) {
        for (std::size_t column = 0; column < header_.names.size(); ++column) {
            if (is_named(header_.name(column), name)) {
                return;
            }
        }
        if (!name.empty() && !options_.is_one_of_many) {
            throw InputError(
                file(), header_.line,
                say("{} names {}, but the columns are {}{}", Setting{option}, excerpt(name),
                    list_of(header_.names),
                    options_.side_name.empty() ? "; for a side file, put its name and a point first"
                                               : ""));
        }
    };
    std::ranges::for_each(options_.ignore, [&](const std::string& it) { require("ignore", it); });
    std::ranges::for_each(options_.rows, [&](const RowChoice& it) { require("rows", it.header); });
    for (const Role& role : roles_) {
        for (const Meaning& meaning : role.meanings) {
            require("columns", chosen_header({meaning.name}, options_));
        }
    }
}

/// Two columns of equal standing for one role will do only if they say the same.
void RowReader::require_no_rivals() const {
    for (const auto& [role, column, is_equal] : header_.match.rivals) {
        for (RowReader rows = again(); is_equal && rows.next();) {
            if (rows.text(role) != rows.cell(column) && !is_blank(rows.cell(column))) {
                if (heading(role) == header_.names[column]) {
                    throw InputError(file(), header_.line,
                                     say("two columns are headed {}; if they are two lists, put "
                                         "one below the other, "
                                         "and if not, give each its own header",
                                         excerpt(heading(role))));
                }
                const std::string name = roles_[role].prefix + std::string(roles_[role].name);
                throw InputError(
                    file(), header_.line,
                    say("both {} and {} could be the {}; give {} or {}", excerpt(heading(role)),
                        excerpt(header_.names[column]), roles_[role].name,
                        column_for(name, std::string(heading(role))),
                        column_for(name, header_.names[column])));
            }
        }
    }
}

void RowReader::report_layout(Origin& report) const {
    if (!is_of_attributes()) {
        const char separator = sheet_.separator(header_);
        report.facts.emplace_back(sheet_.is_workbook() ? "sheet" : "separator",
                                  sheet_.is_workbook() ? excerpt(sheet_.tabs[header_.way])
                                  : separator == '\t'  ? "tab"
                                                       : excerpt(std::string{separator}));
        report.facts.emplace_back("header",
                                  header_.line > 0 ? text_of("line {}", header_.line) : "none");
        report_and_check_titles(report);
    }
    for (std::size_t column = sheet_.pinned; column < header_.names.size(); ++column) {
        const std::string& name = header_.names[column];
        const std::size_t role = header_.role_of(column);
        report.facts.emplace_back(text_of("column {}", column + 1 - sheet_.pinned),
                                  text_of("{} is {}", excerpt(name),
                                          role != no_column ? text_of("the {}", roles_[role].name)
                                          : findings_->names.contains(column)
                                              ? text_of("read as: {}", findings_->names.at(column))
                                          : is_ignored(name, options_) ? "ignored"
                                                                       : "not used"));
    }
}

void RowReader::report_and_check_titles(Origin& report) const {
    const auto rows = sheet_.open(header_.way);
    for (std::size_t above = 0; above < header_.rows_above; ++above) {
        rows->next();
        report.facts.emplace_back("skipped", text_of("line {}, above the table", rows->line()));
        bool is_filled = holds_numbers(*rows, header_, roles_) != false;
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            is_filled &= !roles_[role].required || !rows->cell(header_.column(role)).empty();
        }
        const bool is_remark = rows->cell(0).starts_with('#') || rows->cell(0).ends_with(':');
        if (is_filled && !is_remark && rows->size() > 1 &&
            options_.hidden_rows != HiddenRows::skip) {
            throw InputError(file(), rows->line(),
                             say("the row stands above the header, but is filled in like the rows "
                                 "below it; if it is a title, give {}",
                                 Setting{"hidden_rows", "skip"}));
        }
    }
}

bool RowReader::is_spare(std::size_t column) const {
    const std::string& name = header_.names[column];
    return header_.line > 0 && header_.role_of(column) == no_column &&
           !findings_->names.contains(column) && !is_ignored(name, options_);
}

std::vector<std::size_t> RowReader::spare_columns(const CellTest& each,
                                                  const CellTest& some) const {
    std::vector<std::size_t> open;
    for (std::size_t column = 0; column < header_.names.size(); ++column) {
        if (is_spare(column) && !header_.names[column].empty()) {
            open.push_back(column);
        }
    }
    std::vector<bool> has_one(header_.names.size());
    for (RowReader rows = again(); !open.empty() && rows.next();) {
        std::erase_if(open, [&](std::size_t column) {
            const std::string_view cell = rows.rows_->cell(column);
            if (is_blank(cell)) {
                return false;
            }
            const bool holds = !each || each(column, cell);
            has_one[column] = has_one[column] || !some || some(column, cell);
            return !holds;
        });
    }
    std::erase_if(open, [&](std::size_t column) { return !has_one[column]; });
    return open;
}

/// A row that sums the others, a label with its value below the table, or a remark beside it.
bool RowReader::is_summary() const {
    if (!roles_[0].may_be_total || (carried_ != no_column && !goes_on() &&
                                    !rows_->cell(header_.column(0)).empty() && rows_->size() > 2)) {
        return false;
    }
    std::size_t needed = 0;
    std::size_t gaps = 0;
    for (std::size_t role = 0; role < roles_.size(); ++role) {
        if (roles_[role].required && !roles_[role].carries_down) {
            ++needed;
            gaps += rows_->cell(header_.column(role)).empty() ? 1 : 0;
        }
    }
    std::size_t first = 0;
    while (first < rows_->size() && rows_->cell(first).empty()) {
        ++first;
    }
    const std::string_view label = rows_->cell(first);
    if (label.empty() || (gaps > 1 && gaps == needed && (carried_ == no_column || goes_on()))) {
        return true;
    }
    if (!label.ends_with(':') &&
        (label.size() > 40 || std::string_view("TtSsGgEe*-").find(label[0]) == std::string::npos)) {
        return false;
    }
    return gaps > 0
               ? label.ends_with(':') ||
                     has_words(label, "total*/subtotal*/sum|end>of report/bom/bill/list/file/data")
               : (carried_ == no_column || goes_on()) &&
                     has_words(label, "=total/totals/subtotal/grandtotal");
}

/// Its names, date and amount are all in merged cells that the row above has counted.
bool RowReader::is_merged_up() const {
    bool is_merged = sheet_.is_workbook() && rows_->is_from_above(header_.column(0));
    for (std::size_t role = 1; is_merged && role < roles_.size(); ++role) {
        const std::size_t column = header_.column(role);
        is_merged = rows_->is_from_above(column) || rows_->cell(column).empty() ||
                    (role > 2 && !roles_[role].required && roles_[role].kind != Role::Kind::digits);
    }
    return is_merged;
}

bool RowReader::is_skipped() {
    if (is_of_attributes()) {
        return false;
    }
    const std::vector<std::size_t>& columns = header_.match.columns;
    const auto is_alike = [&](std::size_t column) {
        return column == no_column || rows_->cell(column) == header_.names[column];
    };
    // One cell alone may be a name.
    const bool is_header = header_.line > 0 && std::ranges::all_of(columns, is_alike) &&
                           (std::ranges::count(columns, no_column) + 1 < std::ssize(columns) ||
                            rows_->cells() == header_.names);
    const char* kind = is_comment(*rows_) ? "a comment"
                       : is_header        ? "the header again"
                       : is_merged_up()   ? "merged with the row above"
                       : is_summary()     ? "a total or a remark"
                                          : nullptr;
    if (kind != nullptr && report_ != nullptr) {
        report_->facts.emplace_back("skipped", text_of("line {}, {}", line(), kind));
    }
    return kind != nullptr;
}

bool RowReader::step() {
    do {
        if (!sheet_.advance(*rows_, header_)) {
            report_rest();
            return false;
        }
    } while (is_skipped());
    // A part may be called "#8 screw".
    const std::string_view first = rows_->cell(0);
    is_hidden_ = (sheet_.is_workbook() && rows_->is_hidden()) ||
                 (first.size() > 1 && first[0] == '#' && !is_digit(first[1]) &&
                  !is_of_attributes() && !has_tags_ && rows_->kind(0) != Rows::Kind::fault);
    counts_ = !(is_hidden_ && options_.hidden_rows == HiddenRows::skip) &&
              (findings_->is_left_out.empty() || !findings_->is_left_out[count_]);
    is_hidden_ &= options_.hidden_rows == HiddenRows::unstated;
    left_out_ += counts_ ? 0 : 1;
    if (const auto& all = findings_->acts; !all.empty()) {
        acts_ = std::ranges::equal_range(all, count_, {}, &Findings::Act::row);
    }
    ++count_;
    std::erase_if(blank_so_far_, [&](std::size_t column) {
        const std::string_view cell = rows_->cell(column);
        if (!is_blank(cell) && (is_number_like(split_currency(cell).amount) || is_date(cell) ||
                                has_words(cell, words::yes) || has_words(cell, words::no))) {
            not_used_.insert(column);
        }
        return !is_blank(cell);
    });
    return true;
}

void RowReader::refuse_any_doubt() {
    if (report_ == nullptr) {
        return;
    }
    if (is_hidden_ && !rows_->is_hidden()) {
        const auto rows = sheet_.below(header_);
        while (rows->next() == Rows::Step::row && rows->cell(0).starts_with('#')) {
        }
        has_tags_ = rows->size() == 0;
    }
    if (is_hidden_ && !has_tags_) {
        fail(say("the row {}; give {} to leave out such rows, or {} to count them",
                 rows_->is_hidden() ? "is hidden, filtered out or struck through"
                                    : "begins with #, as a comment does",
                 Setting{"hidden_rows", "skip"}, Setting{"hidden_rows", "keep"}));
    }
    if (const auto doubt = findings_->doubts.find(position()); doubt != findings_->doubts.end()) {
        fail(doubt->second);
    }
}

void RowReader::report_rest() {
    std::vector<std::string> parts;
    if (!not_used_.empty()) {
        parts.push_back(
            "not used: " +
            listed(not_used_, [&](std::size_t at) { return excerpt(header_.names[at]); }, 30));
    }
    if (left_out_ > 0) {
        parts.push_back(text_of("left out: {} of {} rows", left_out_, count_));
    }
    if (report_ != nullptr && !parts.empty()) {
        report_->tell(file(), parts.size() == 1 ? parts[0] : parts[0] + "; " + parts[1]);
    }
    not_used_.clear();
    left_out_ = 0;
}

void RowReader::fail(const Message& message) const {
    throw InputError(sheet_.file, line(), message);
}

}  // namespace potentia::io::detail
