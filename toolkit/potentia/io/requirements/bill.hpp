#pragma once

// An indented export lists a sub-assembly with its parts wherever it is used. Its recipe counts
// once.

#include <potentia/io/requirements_read.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/table.hpp>

namespace potentia::io::detail {

struct OutlineRow {
    std::size_t line = 0;
    std::uint32_t level = 0;
    Vertex item = none;
    /// What the parent column says, if anything.
    Vertex parent = none;
    Number quantity = 1;
    std::optional<Number> yield = {};
    std::optional<Number> scrap = {};
    /// The positions of the rows directly under this one.
    std::vector<std::size_t> children = {};
    bool is_top = false;
};

/// The schema's roles, of which the product is now optional, and then the level.
std::vector<Role> outline_roles(const Schema& schema, const ReadOptions& options);

struct Outline {
    /// In the file's order, and then a row of level 0 for each product that only the parent column
    /// names.
    std::vector<OutlineRow> rows;
    /// The first line that is not under its parent, if the rows are sorted some other way.
    /// Then no row has children, and every row but the top ones has a parent.
    std::size_t unsorted_line = 0;
};

/// Adds the items to `table`. Throws InputError.
Outline read_outline(RowReader& rows, bool unit, TableBuilder& table);

struct Bill {
    /// Its extras are the yield and the scrap.
    Table table;
    /// By item: what the file's top rows ask for. Empty if it does not say.
    std::vector<Number> demand;
};

/// True for a sheet with a level column.
bool is_indented(const Sheet& sheet, const Schema& schema, const ReadOptions& options);

/// Throws InputError.
Bill read_indented(const Sheet& sheet, const Schema& schema, const ReadOptions& options,
                   Quantities quantities);

}  // namespace potentia::io::detail
