#pragma once

#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// A header, then an arc on each row.
Table read_csv(const Source& source, const Schema& schema, const ReadOptions& options);

class CsvReader;
class TableBuilder;

/// A column that was meant for a role and goes unread would change the answer unseen.
/// The reader's roles begin with the schema's, in order.
void warn_of_spare_columns(const CsvReader& rows, const Schema& schema, bool unit,
                           TableBuilder& table);

}  // namespace potentia::io::detail
