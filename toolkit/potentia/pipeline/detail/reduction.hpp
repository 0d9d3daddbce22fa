#pragma once

// The statement of the problem, which is all that the solver and the checker share.

#include <potentia/pipeline/solution.hpp>
#include <potentia/rank/detail/reduction.hpp>

namespace potentia::pipeline::detail {

/// In rising order, the vertices that are at that end of no arc.
std::vector<Vertex> never_at(const Digraph& graph, Vertex Ends::* end);

/// The arcs by tail, each after all those into its tail. Throws CycleError.
std::vector<ArcIndex> arcs_in_order(const Digraph& graph);

/// The delays and a clock in a unit that makes them all whole, since fractions add slowly.
struct Ticks {
    Ticks(const Problem& problem, const Number& own_clock);

    /// The ticks in one of the problem's units.
    Number scale;
    Number clock;
    std::vector<Number> delays;
};

/// A valid problem as difference constraints, but for the clock. The rows are in the order of
/// Solution::flows, and `zero` stands in the last stage.
rank::detail::Reduction reduce(const Problem& problem, Stage stage_count);

/// The reduction with a row for each pair of vertices that the clock parts, less those that a
/// shorter path within it implies. Nothing if that makes more than `most_rows`. Throws as solve()
/// does.
std::optional<difference::Problem> full_system(const Problem& problem, std::size_t most_rows);

}  // namespace potentia::pipeline::detail
