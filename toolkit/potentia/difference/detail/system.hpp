#pragma once

#include <potentia/difference/problem.hpp>

#include <limits>
#include <span>

namespace potentia::difference::detail {

/// The sizes and shapes at which the variants change their way. None of them changes the answer.
struct Thresholds {
    /// A pivot is cheap while subtrees are small. On the generated families the simplex method
    /// alone stays ahead up to between 2,000 and 20,000 vertices, unless the presolve dissolves the
    /// system, as it may one with few rows. So auto tries that from the first size on, and goes on
    /// with any system from the second.
    Vertex smallest_presolved = 1'000;
    Vertex smallest_large = 10'000;
    /// The phases start from `some_flow` if fewer than one row in this many has slack. With more
    /// slack, it costs as often as it saves.
    std::int64_t rows_for_each_slack = 40;
    /// The phases move one way if the square of the height is at most this many times the size.
    std::int64_t shallow_factor = 4;
    /// The simplex method was measured to cost about this many phases, and one more for so many
    /// vertices out of balance.
    Vertex simplex_phases = 4;
    Vertex vertices_for_each_phase = 250;
    /// With shorter stretches the simplex method has much left to do, and longer ones are slow.
    std::uint64_t spans_in_a_stretch = 36;
    std::uint64_t shortest_stretch = 256;
    std::uint64_t longest_stretch = 20'000;
    /// There are no stretches if more than one vertex in this many has no supply, or if more of the
    /// rows than this are tight from the start.
    std::int64_t vertices_for_each_tie = 13;
    std::int64_t most_tight_percent = 75;
    /// The items that a step must touch to repay starting a second thread.
    std::size_t smallest_shared = 200'000;
};

/// A problem made ready for the variants.
struct System {
    std::span<const Row> rows;
    /// Whole numbers that add up to 0.
    std::vector<Number> supply;
    /// The least feasible ranks with a >= 0, or above the floors.
    std::vector<Rank> start;
    /// The vertices, with the head of most rows before its tail: of all, if there is no cycle.
    std::vector<Vertex> order;
    /// A bound on the sum of |gap| along a path, whichever way its rows point, and on the start.
    Rank span = 0;
    /// What the supplies were multiplied by to make them whole.
    Number scale = 1;
    /// By row, or empty: a flow that meets the supplies, in the problem's own units.
    std::span<const Number> some_flow = {};
    Thresholds thresholds = {};

    Vertex size() const { return static_cast<Vertex>(supply.size()); }
    ArcIndex row_count() const { return static_cast<ArcIndex>(rows.size()); }
};

inline Rank slack_of(const Row& row, const std::vector<Rank>& ranks) {
    return ranks[row.tail] - ranks[row.head] - row.gap;
}

/// Thrown by a variant that finds that no flow meets the supplies: the problem is unbounded.
struct NoFlow : std::exception {};

/// The problem must outlive the result. Throws InfeasibleError or NoFlow. With `floors`, by vertex,
/// the start is the least feasible ranks at or above those, and there is no order.
System make_system(const Problem& problem, std::vector<Rank> floors = {});

/// Sets the start and the order, or raises the start that there is. Throws InfeasibleError.
void find_feasible_start(System& system);

/// A variant's solution with its objective, and with its flows in the problem's own units.
Solution priced(const System& system, Solution solution);

/// A kernel keeps its ranks, of type Level, within this of 0, and needs System::span to be no more.
/// Any sum that it forms is then less than sixteen times as much.
template <class Level>
inline constexpr Level level_bound = std::numeric_limits<Level>::max() / 16;

/// Calls `kernel` with a value of the narrowest Level that is safe. The limits make 64 bits enough.
template <class Kernel>
auto with_level(const System& system, Kernel kernel) {
    return system.span <= level_bound<std::int32_t> ? kernel(std::int32_t{}) : kernel(Rank{});
}

}  // namespace potentia::difference::detail
