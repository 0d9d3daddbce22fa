#include <potentia/graph/detail/say.hpp>
#include <potentia/io/read.hpp>
#include <potentia/io/table/table.hpp>

#include <algorithm>
#include <cmath>

namespace potentia::io {
namespace {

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
Input<periods::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Schema schema = detail::arc_schema(
        {"duration", {"time", "travel time", "minutes", "seconds", "delay", "length"}});
    schema.takes_edges = true;
    detail::Table table = detail::read_table(source, schema, options);
    if (holds_probabilities(table)) {
        table.origin.warn(0, say("the values at each vertex sum to 1, as probabilities do, but are "
                                 "read as durations; for the period of a Markov chain give {}",
                                 Setting{"unit"}));
    }
    return {{std::move(table.graph), std::move(table.values)}, std::move(table.origin)};
}

}  // namespace potentia::io
