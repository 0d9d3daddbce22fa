#pragma once

#include <potentia/io/detail/table.hpp>
#include <potentia/io/source.hpp>

namespace potentia::io::detail {

/// Whole numbers, with line breaks anywhere: n and m, then m triples over the vertices 1..n.
Table read_plain(const Source& source, const Schema& schema);

}  // namespace potentia::io::detail
