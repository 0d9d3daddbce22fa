#pragma once

#include <potentia/io/detail/csv_header.hpp>
#include <potentia/io/detail/csv_records.hpp>
#include <potentia/io/detail/local_number.hpp>

namespace potentia::io::detail {

/// The rows of a CSV file as spreadsheets save it, with its columns found by role. A role is given
/// by its position in the constructor's list. All that throws here throws InputError.
///
///     enum { item, price };
///     CsvReader rows(source, {{"item", {"part"}}, {"price", {"cost"}}}, options.for_side_file());
///     while (rows.next()) {
///         prices[finder.at(rows.text(item), source.name, rows.line())] =
///         rows.required_number(price);
///     }
class CsvReader {
public:
    /// The source must outlive this.
    CsvReader(const Source& source, std::vector<Role> roles, const ReadOptions& options);

    const CsvHeader& header() const { return header_; }
    bool has(std::size_t role) const { return header_.columns[role] != no_column; }
    /// The headers that serve no role.
    std::vector<std::string> spare_headers() const;

    /// Moves to the next row, past empty rows and repeats of the header.
    bool next();
    std::size_t line() const { return records_.line(); }

    /// Without its padding. Empty if the cell is, or if there is no such column.
    std::string_view text(std::size_t role) const { return records_.field(header_.columns[role]); }
    std::string_view required_text(std::size_t role) const;

    /// In the file's decimal convention. Nothing if the text is empty.
    std::optional<Number> number(std::size_t role) { return number(role, text(role)); }
    Number required_number(std::size_t role) { return *number(role, required_text(role)); }
    /// For a part of the cell, such as what comes before a percent sign.
    std::optional<Number> number(std::size_t role, std::string_view spelling);

    [[noreturn]] void fail(const std::string& message) const;

private:
    bool repeats_header() const;
    std::optional<Number> parse(std::size_t role, std::string_view spelling);
    const MarkEvidence& evidence(std::size_t role);

    const Source& source_;
    std::vector<Role> roles_;
    DecimalMark decimal_;
    CsvHeader header_;
    CsvRecords records_;
    /// By role; gathered when its column first has a number that reads both ways.
    std::vector<std::optional<MarkEvidence>> evidence_;
};

}  // namespace potentia::io::detail
