#pragma once

// An indented export lists a sub-assembly with its parts wherever it is used. Its recipe counts
// once.

#include <potentia/io/detail/table.hpp>
#include <potentia/io/requirements_read.hpp>

namespace potentia::io::detail {

struct Bill {
    /// Its extras are the yield and the scrap.
    Table table;
    /// By item: what the file's top rows ask for. Empty if it does not say.
    std::vector<Number> demand;
};

/// True for CSV with a level column.
bool is_indented(const Source& source, const Schema& schema, const ReadOptions& options);

/// Throws InputError.
Bill read_indented(const Source& source, const Schema& schema, const ReadOptions& options,
                   Quantities quantities);

}  // namespace potentia::io::detail
