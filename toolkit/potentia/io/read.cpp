#include <potentia/io/read.hpp>

#include <potentia/io/detail/rank_sets.hpp>
#include <potentia/io/detail/table.hpp>

#include <algorithm>
#include <cmath>

namespace potentia::io {
namespace {

detail::Schema arc_schema(detail::Role value) {
    value.required = false;
    return {.from = {"from", {"source", "src", "tail", "origin", "from node", "from stop"}},
            .to = {"to", {"target", "dst", "dest", "head", "destination", "to node", "to stop"}},
            .value = std::move(value)};
}

/// The values out of each vertex, or those into each, are shares of 1 but for rounding.
bool holds_probabilities(const detail::Table& table) {
    if (std::ranges::all_of(table.values, &Number::is_integer)) {
        return false;
    }
    const auto sums_to_one = [&](Vertex Ends::*end) {
        std::vector<double> sums(table.graph.vertex_count);
        for (ArcIndex arc = 0; arc < table.graph.arc_count(); ++arc) {
            sums[table.graph.arcs[arc].*end] += table.values[arc].to_double();
        }
        return std::ranges::all_of(
            sums, [](double sum) { return sum == 0 || std::abs(sum - 1) < 0.015; });
    };
    return sums_to_one(&Ends::from) || sums_to_one(&Ends::to);
}

}  // namespace

template <>
Input<rank::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Schema schema = arc_schema({"weight", {"cost", "w"}});
    schema.extras = {{.name = "minlen", .synonyms = {"min length"}, .required = false}};
    schema.takes_rank_sets = true;
    detail::Table table = detail::read_table(source, schema, options);
    std::vector<Number> lengths;
    lengths.reserve(table.extras[0].size());
    for (const std::optional<Number>& minlen : table.extras[0]) {
        lengths.push_back(minlen.value_or(1));
    }
    auto minlens = table.origin.locating([&] { return rank::to_minlens(table.graph, lengths); });
    Input<rank::Problem> input{{.graph = std::move(table.graph),
                                .weights = std::move(table.values),
                                .minlens = std::move(minlens),
                                .ignored = std::move(table.unconstrained)},
                               std::move(table.origin)};
    if (!table.rank_sets.empty()) {
        detail::add_rank_sets(input, std::move(table.rank_sets));
    }
    return input;
}

template <>
Input<periods::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Schema schema =
        arc_schema({"duration", {"time", "travel time", "minutes", "seconds", "delay", "length"}});
    schema.takes_edges = true;
    detail::Table table = detail::read_table(source, schema, options);
    if (holds_probabilities(table)) {
        table.origin.warn(
            0,
            "the values at each vertex sum to 1, as probabilities do, but are read as "
            "durations; for the period of a Markov chain give --unit");
    }
    return {{std::move(table.graph), std::move(table.values)}, std::move(table.origin)};
}

}  // namespace potentia::io
