#pragma once

#include <potentia/io/table/table.hpp>
#include <potentia/io/text/local_number.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::io::detail {

/// The rows of a sheet as people fill it in, with its columns found by role, and the meanings of
/// the others honoured. A role is given by its position in the constructor's list. All that throws
/// here throws InputError.
class RowReader {
public:
    /// `report`, if there is one, is told how the sheet is read. Without one no row is in doubt.
    RowReader(Sheet sheet, std::vector<Role> roles, Header header, const ReadOptions& options,
              Origin* report, const std::shared_ptr<const Findings>& findings = nullptr);

    /// A reader of the same rows, from the first, that reports nothing.
    RowReader again() const { return {sheet_, roles_, header_, options_, nullptr, findings_}; }

    const Role& role(std::size_t index) const { return roles_[index]; }
    std::size_t role_count() const { return roles_.size(); }
    const std::string& file() const { return sheet_.file; }
    const ReadOptions& options() const { return options_; }
    const Header& header() const { return header_; }
    std::string_view heading(std::size_t role) const { return header_.heading(role); }
    bool has(std::size_t role) const { return header_.has(role); }
    /// The rows are the edges or the vertices of a graph, with their attributes.
    bool is_of_attributes() const { return sheet_.pinned > 0; }
    std::size_t pinned() const { return sheet_.pinned; }

    /// The columns with no role or meaning in which `each` holds of all cells that are not blank,
    /// and `some` of at least one.
    using CellTest = std::function<bool(std::size_t column, std::string_view cell)>;
    std::vector<std::size_t> spare_columns(const CellTest& each, const CellTest& some = {}) const;
    /// The advice to take a column as meaningless.
    Setting ignoring(std::size_t column) const {
        return {"ignore", options_.prefix('.') + header_.name(column)};
    }

    /// Moves to the next row that counts, past empty rows, comments, totals and repeats of the
    /// header. It refuses one that is in doubt.
    bool next() {
        while (step()) {
            if (counts()) {
                require_clear();
                return true;
            }
        }
        return false;
    }
    /// The parts of that, for a reader that must see what is left out, or has no use for some rows.
    bool step();
    bool counts() const { return counts_; }
    void require_clear() {
        if (!findings_->doubts.empty() || is_hidden_) {
            refuse_any_doubt();
        }
    }
    /// The row leaves blank a role whose cell carries down, or has a ditto mark there.
    bool goes_on() const {
        return carried_ != no_column &&
               (rows_->cell(carried_).empty() || is_ditto(rows_->cell(carried_)));
    }
    std::size_t carried_column() const { return carried_; }
    std::size_t position() const { return count_ - 1; }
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

    /// The same, but a formula with no value is not refused.
    std::string_view stored_cell(std::size_t column) const { return rows_->cell(column); }
    bool is_from_above(std::size_t column) const { return rows_->is_from_above(column); }

    /// In the file's decimal convention, and with the arithmetic of the row's other cells. Nothing
    /// if the text is empty, or void.
    std::optional<Number> number(std::size_t role) {
        std::optional<Number> value = number(role, header_.column(role));
        return acts_.empty() || !value ? value : acted_on(role, *value);
    }
    Number required_number(std::size_t role);
    /// That arithmetic, for a number that the caller has read.
    std::optional<Number> acted_on(std::size_t role, const Number& value);
    /// For a role that has no one column.
    std::optional<Number> number(std::size_t role, std::size_t column);
    /// Of the last number that was read: the unit that its cell, its multiplier or its "per" names.
    std::string_view unit() const { return unit_; }
    /// Some meaning acts on the row.
    bool has_meanings() const { return !acts_.empty(); }
    /// The flag or amount of that meaning, if the row has it.
    std::optional<Number> says(std::string_view meaning) const;
    /// The column that says so.
    std::size_t column_of(std::string_view meaning) const {
        return std::ranges::find(acts_, meaning, [](auto& it) { return it.meaning->name; })->column;
    }
    /// Digits from a cell of that column, which `name` stands for in an error.
    Number parse(std::string_view name, std::size_t column, std::string_view spelling);

    [[noreturn]] void fail(const Message& message) const;

private:
    void report_layout(Origin& report) const;
    void report_and_check_titles(Origin& report) const;
    void require_named_columns() const;
    void require_no_rivals() const;
    void report_rest();
    bool is_spare(std::size_t column) const;
    bool is_skipped();
    bool is_merged_up() const;
    bool is_summary() const;
    void refuse_any_doubt();
    void require_value(std::size_t column) const;

    void require_one_unit(std::size_t role);
    std::optional<Number> parse_either_way(std::string_view name, std::size_t column,
                                           std::string_view spelling);
    const MarkEvidence& evidence(std::size_t column);

    Sheet sheet_;
    std::vector<Role> roles_;
    ReadOptions options_;
    Header header_;
    Origin* report_;
    std::unique_ptr<Rows> rows_;
    std::shared_ptr<const Findings> findings_;
    /// The column of the role that carries down, if any.
    std::size_t carried_ = no_column;

    /// Of the row in hand.
    std::size_t count_ = 0;
    bool counts_ = true;
    bool is_hidden_ = false;
    /// Every row begins with #, so none is a comment.
    bool has_tags_ = false;
    std::span<const Findings::Act> acts_;
    std::string_view unit_;

    /// By column; gathered when it first has a number that reads both ways.
    std::map<std::size_t, MarkEvidence> evidence_;
    /// By role: its header says so; and the unit of its first number.
    std::vector<bool> is_in_percent_;
    std::vector<std::optional<std::string>> first_units_;
    /// The spare columns that have been blank so far, and those of numbers, dates or flags.
    std::vector<std::size_t> blank_so_far_;
    std::set<std::size_t> not_used_;
    std::size_t left_out_ = 0;
};

/// Refuses a sheet with no column for that role, if one with no role may be meant for it.
void require_value_column(const RowReader& rows, std::size_t role);

/// Of a table beside the graph's own file, in CSV or a workbook, which must outlive them.
RowReader side_file_rows(const Source& bytes, const std::vector<Role>& roles,
                         const ReadOptions& options, Origin& report);

}  // namespace potentia::io::detail
