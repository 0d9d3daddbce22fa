#pragma once

#include <potentia/rank/variants.hpp>

#include <string_view>
#include <vector>

namespace potentia::rank::detail {

/// The difference constraint a[tail] - a[head] >= minlen.
struct Row {
    Vertex tail = 0;
    Vertex head = 0;
    Rank minlen = 0;
};

/// What the variants solve: minimise the sum of supply * a subject to the rows, which may close
/// cycles. The supplies are whole numbers that add up to 0.
struct System {
    /// The arcs, then the constraints. One that is ignored or implied is a loop of minlen 0.
    std::vector<Row> rows;
    std::vector<Number> supply;
    /// The least feasible ranks with a >= 0.
    std::vector<Rank> start;
    /// The vertices, the head of each arc before its tail.
    std::vector<Vertex> order;
    /// A bound on the sum of |minlen| along a path, whichever way its rows point.
    Rank span = 0;
    /// What the supplies were multiplied by to make them whole.
    Number scale = 1;
    /// An added last vertex that stands for rank 0, if there are bounds. All others lie above it.
    Vertex datum = none;

    Vertex size() const { return static_cast<Vertex>(supply.size()); }
    ArcIndex row_count() const { return static_cast<ArcIndex>(rows.size()); }
};

/// Optimal ranks of a System, and by row the flow that proves them.
struct Optimum {
    std::vector<Rank> ranks;
    std::vector<Number> flows;
    std::vector<Counter> counters;
};

/// Throws CycleError or ConflictError if there are no feasible ranks.
System make_system(const Problem& problem);

/// `optimum` has the least optimal ranks.
Solution make_solution(const Problem& problem, const System& system, Optimum optimum);

/// Throws UnsupportedError if the problem has more than `most` vertices.
void require_at_most(Vertex most, const Problem& problem, std::string_view variant);

}  // namespace potentia::rank::detail
