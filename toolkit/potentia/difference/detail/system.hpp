#pragma once

#include <potentia/difference/problem.hpp>

#include <limits>
#include <span>

namespace potentia::difference::detail {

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

    Vertex size() const { return static_cast<Vertex>(supply.size()); }
    ArcIndex row_count() const { return static_cast<ArcIndex>(rows.size()); }
};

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
