#pragma once

#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// A header, then an arc on each row.
Table read_csv(const Source& source, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
