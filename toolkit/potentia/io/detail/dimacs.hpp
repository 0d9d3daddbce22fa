#pragma once

#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// A line "p KIND n m", then m arcs "a from to value" or edges "e one other".
Table read_dimacs(const Source& source, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
