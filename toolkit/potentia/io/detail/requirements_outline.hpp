#pragma once

// The rows of an indented export, and which stands under which.

#include <potentia/io/detail/csv_reader.hpp>
#include <potentia/io/detail/table_builder.hpp>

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
Outline read_outline(CsvReader& rows, bool unit, TableBuilder& table);

}  // namespace potentia::io::detail
