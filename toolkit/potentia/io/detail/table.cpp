#include <potentia/io/detail/table.hpp>

#include <potentia/io/detail/csv.hpp>
#include <potentia/io/detail/dimacs.hpp>
#include <potentia/io/detail/dot.hpp>
#include <potentia/io/detail/graphml.hpp>
#include <potentia/io/detail/mtx.hpp>
#include <potentia/io/detail/plain.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

Table read_as(InputFormat format, const Source& source, const Schema& schema,
              const ReadOptions& options) {
    switch (format) {
        case InputFormat::csv:
            return read_csv(source, schema, options);
        case InputFormat::dot:
            return read_dot(source, schema, options);
        case InputFormat::graphml:
            return read_graphml(source, schema, options);
        case InputFormat::mtx:
            return read_mtx(source, schema, options);
        case InputFormat::dimacs:
            return read_dimacs(source, schema, options);
        case InputFormat::plain:
            break;
    }
    return read_plain(source, schema);
}

}  // namespace

Table read_table(const Source& source, const Schema& schema, const ReadOptions& options) {
    const InputFormat format = format_of(source, options);
    const bool has_headers =
        format == InputFormat::csv || format == InputFormat::dot || format == InputFormat::graphml;
    if (!has_headers && !options.columns.empty()) {
        throw InputError(
            source.name, 0,
            "--columns is for CSV, DOT and GraphML; if this is one of them, give --from");
    }
    Table table = read_as(format, source, schema, options);
    table.origin.format = format;
    table.extras.resize(schema.extras.size());
    if (options.unit) {
        std::ranges::fill(table.values, 1);
    }
    return table;
}

}  // namespace potentia::io::detail
