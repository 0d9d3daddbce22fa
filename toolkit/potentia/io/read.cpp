#include <potentia/io/read.hpp>

#include <potentia/io/detail/table.hpp>

namespace potentia::io {
namespace {

detail::Schema arc_schema(detail::Role value) {
    value.required = false;
    return {.from = {"from", {"source", "src", "tail", "origin", "from node", "from stop"}},
            .to = {"to", {"target", "dst", "dest", "head", "destination", "to node", "to stop"}},
            .value = std::move(value)};
}

}  // namespace

template <>
Input<rank::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Schema schema = arc_schema({"weight", {"cost", "w"}});
    schema.extras = {{.name = "minlen", .synonyms = {"min length"}, .required = false}};
    detail::Table table = detail::read_table(source, schema, options);
    std::vector<Number> lengths;
    lengths.reserve(table.extras[0].size());
    for (const std::optional<Number>& minlen : table.extras[0]) {
        lengths.push_back(minlen.value_or(1));
    }
    auto minlens = table.origin.locating([&] { return rank::to_minlens(table.graph, lengths); });
    return {{std::move(table.graph), std::move(table.values), std::move(minlens)},
            std::move(table.origin)};
}

template <>
Input<periods::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Schema schema =
        arc_schema({"duration", {"time", "travel time", "minutes", "seconds", "delay", "length"}});
    schema.takes_edges = true;
    detail::Table table = detail::read_table(source, schema, options);
    return {{std::move(table.graph), std::move(table.values)}, std::move(table.origin)};
}

}  // namespace potentia::io
