#pragma once

#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// Matrix Market, in coordinate or array form. The entry (i, j) is an arc from i to j.
Table read_mtx(const Source& source, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
