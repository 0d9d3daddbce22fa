#pragma once

#include <potentia/io/detail/roles.hpp>
#include <potentia/io/source.hpp>

namespace potentia::io::detail {

/// How a CSV file is laid out.
struct CsvHeader {
    char separator = ',';
    /// 0 if --columns gives positions and the rows begin at once.
    std::size_t line = 0;
    std::vector<std::string> names;
    /// By role: a position, or no_column.
    std::vector<std::size_t> columns;
};

/// The header is the first row, under any separator, that has every required role. What is above
/// it is a title. Throws InputError, which says what the likeliest row lacks.
CsvHeader find_header(const Source& source, std::span<const Role> roles,
                      const ReadOptions& options);

}  // namespace potentia::io::detail
