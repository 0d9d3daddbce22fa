#pragma once

// One reader for each format. Each takes raw bytes, and throws InputError.

#include <potentia/io/table/table.hpp>

namespace potentia::io::detail {

/// Whole numbers, with line breaks anywhere: n and m, then m triples over the vertices 1..n.
Table read_plain(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// The source must outlive the sheet.
Sheet open_csv(const Source& bytes, const ReadOptions& options);

/// The first graph of a DOT file.
Table read_dot(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// The first graph of a GraphML file, with the graphs nested in it. Nothing is fetched.
Table read_graphml(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// Matrix Market, in coordinate or array form. The entry (i, j) is an arc from i to j.
Table read_mtx(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// A line "p KIND n m", then m arcs "a from to value" or edges "e one other".
Table read_dimacs(const Source& bytes, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
