#pragma once

#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// The first graph of a DOT file.
Table read_dot(const Source& source, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
