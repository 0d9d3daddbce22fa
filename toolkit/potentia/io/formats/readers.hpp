#pragma once

// One reader for each format. Each takes raw bytes, and throws InputError.

#include <potentia/io/table/table.hpp>

namespace potentia::io::detail {

/// Whole numbers, with line breaks anywhere: n and m, then m triples over the vertices 1..n.
Table read_plain(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// The source must outlive the sheet.
Sheet open_csv(const Source& bytes, const ReadOptions& options);

/// Whether it begins as a zip archive does, or as a compound document of Microsoft Office.
bool is_workbook(const Source& bytes);

/// options.sheet, or else every sheet that has a cell.
Sheet open_xlsx(const Source& bytes, const ReadOptions& options);

/// For what can only be a table: a workbook, or else CSV.
Sheet open_table(const Source& bytes, const ReadOptions& options);

/// A table with labels down one side and along the top. The entry (i, j) is an arc from i to j.
Table read_matrix(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// Two names and an optional value on each line.
Table read_edges(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// A source that has arrays, and no bytes.
Table read_arrays(const Source& source, const Schema& schema, const ReadOptions& options);

/// Node-link JSON, as NetworkX and D3 write it.
Table read_node_link(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// The first graph of a DOT file.
Table read_dot(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// The first graph of a GraphML file, with the graphs nested in it. Nothing is fetched.
Table read_graphml(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// Matrix Market, in coordinate or array form. The entry (i, j) is an arc from i to j.
Table read_mtx(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// A line "p KIND n m", then m arcs "a from to value" or edges "e one other".
Table read_dimacs(const Source& bytes, const Schema& schema, const ReadOptions& options);

/// The circuits: AIGER in either form, flat BLIF, and ISCAS bench. An arc runs from each input,
/// gate or latch to each one that uses it.
Table read_aiger(const Source& bytes, const Schema& schema, const ReadOptions& options);
Table read_blif(const Source& bytes, const Schema& schema, const ReadOptions& options);
Table read_bench(const Source& bytes, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
