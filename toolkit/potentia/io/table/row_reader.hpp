#pragma once

#include <potentia/graph/message.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::io::detail {

/// The rows of a sheet as people fill it in, with its columns found by role. A role is given by its
/// position in the constructor's list. All that throws here throws InputError.
class RowReader {
public:
    /// `report`, if there is one, is told how the sheet is read.
    RowReader(Sheet sheet, std::vector<Role> roles, Header header, const ReadOptions& options,
              Origin* report);

    /// A reader of the same rows, from the first, that reports nothing.
    RowReader again() const { return {sheet_, roles_, header_, {.decimal = decimal_}, nullptr}; }

    const Role& role(std::size_t index) const { return roles_[index]; }
    std::size_t role_count() const { return roles_.size(); }
    const std::string& file() const { return sheet_.file; }
    const Header& header() const { return header_; }
    std::string_view heading(std::size_t role) const { return header_.heading(role); }
    bool has(std::size_t role) const { return header_.has(role); }
    /// The headers that serve no role.
    std::vector<std::string> spare_headers() const;

    /// Moves to the next row, past empty rows, comments and repeats of the header.
    bool next();
    std::size_t line() const { return rows_->line(); }

    /// Without its padding. Empty if the cell is, or if there is no such column.
    std::string_view text(std::size_t role) const { return cell(header_.column(role)); }
    /// What the next row will likely hold, as a hint only.
    std::string_view coming(std::size_t role) const { return rows_->coming(header_.column(role)); }
    std::string_view required_text(std::size_t role) const;
    std::string_view cell(std::size_t column) const {
        if (sheet_.is_workbook()) {
            require_value(column);
        }
        return rows_->cell(column);
    }

    /// In the file's decimal convention. Nothing if the text is empty.
    std::optional<Number> number(std::size_t role) { return number(role, header_.column(role)); }
    Number required_number(std::size_t role);
    /// For a role that has no one column.
    std::optional<Number> number(std::size_t role, std::size_t column);

    [[noreturn]] void fail(const Message& message) const;

private:
    void report_layout(Origin& report);
    void pass_titles(Origin& report);
    void watch_spare_columns();
    bool is_skipped() const;
    void require_value(std::size_t column) const;
    void warn_of_row();
    void warn(const Message& message) const;
    char separator() const;
    Number parse(std::size_t role, std::string_view spelling, bool is_stored);
    std::optional<Number> parse_either_way(std::size_t role, std::string_view spelling);
    const MarkEvidence& evidence(std::size_t role);

    Sheet sheet_;
    std::vector<Role> roles_;
    DecimalMark decimal_;
    Header header_;
    Origin* report_;
    std::unique_ptr<Rows> rows_;
    /// By role; gathered when its column first has a number that reads both ways.
    std::vector<std::optional<MarkEvidence>> evidence_;
    /// By role: its header says so.
    std::vector<bool> is_in_percent_;
    /// Spare columns, each until a cell of it has earned the warning.
    std::vector<std::pair<std::size_t, const Caution*>> watched_;
    bool has_warned_of_comment_ = false;
};

/// Of a table beside the graph's own file, in CSV or a workbook, which must outlive them.
RowReader side_file_rows(const Source& bytes, const std::vector<Role>& roles,
                         const ReadOptions& options, Origin& report);

}  // namespace potentia::io::detail
