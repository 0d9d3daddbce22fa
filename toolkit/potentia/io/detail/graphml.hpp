#pragma once

#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// The first graph of a GraphML file, with the graphs nested in it. Nothing is fetched.
Table read_graphml(const Source& source, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
