#pragma once

#include <potentia/graph/message.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::io::detail {

/// The rows of a sheet as people fill it in, with its columns found by role. A role is given by its
/// position in the constructor's list. All that throws here throws InputError.
class RowReader {
public:
    RowReader(Sheet sheet, std::vector<Role> roles, const ReadOptions& options);

    const Header& header() const { return header_; }
    bool has(std::size_t role) const { return header_.columns[role] != no_column; }
    /// The headers that serve no role.
    std::vector<std::string> spare_headers() const;

    /// Moves to the next row, past empty rows and repeats of the header.
    bool next();
    std::size_t line() const { return rows_->line(); }

    /// Without its padding. Empty if the cell is, or if there is no such column.
    std::string_view text(std::size_t role) const { return rows_->cell(header_.columns[role]); }
    std::string_view required_text(std::size_t role) const;

    /// In the file's decimal convention. Nothing if the text is empty.
    std::optional<Number> number(std::size_t role) { return number(role, text(role)); }
    Number required_number(std::size_t role) { return *number(role, required_text(role)); }

    [[noreturn]] void fail(const Message& message) const;

private:
    bool repeats_header() const;
    std::optional<Number> number(std::size_t role, std::string_view spelling);
    std::optional<Number> parse(std::size_t role, std::string_view spelling);
    const MarkEvidence& evidence(std::size_t role);

    Sheet sheet_;
    std::vector<Role> roles_;
    DecimalMark decimal_;
    Header header_;
    std::unique_ptr<Rows> rows_;
    /// By role; gathered when its column first has a number that reads both ways.
    std::vector<std::optional<MarkEvidence>> evidence_;
};

/// A column that was meant for a role and goes unread would change the answer unseen.
/// The reader's roles begin with the schema's, in order.
void warn_of_spare_columns(const RowReader& rows, const Schema& schema, bool unit,
                           TableBuilder& table);

}  // namespace potentia::io::detail
