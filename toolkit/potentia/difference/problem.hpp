#pragma once

// A system of difference constraints: find integers a, called ranks, that minimise the sum of
// supply[v] * a[v] subject to rows a[tail] - a[head] >= gap. A gap may have either sign, and the
// rows may close cycles.
//
// The dual is a flow f >= 0 on the rows, without capacities, whose out-flow minus in-flow at each
// vertex is its supply, and which maximises the sum of gap * f (Ahuja, Magnanti and Orlin, "Network
// Flows", 1993, chapter 9).
//
// Optimal rankings are closed under pointwise minimum and under adding a constant, so among those
// with a >= 0 one is least at every vertex. That one is the answer.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>

namespace potentia::difference {

using Rank = std::int64_t;

/// a[tail] - a[head] >= gap, where the gap is within limits::minlen of 0.
struct Row {
    Vertex tail = 0;
    Vertex head = 0;
    Rank gap = 0;
};

struct Problem {
    /// By vertex: what it costs to raise it by 1. It may be negative.
    std::vector<Number> supply = {};
    std::vector<Row> rows = {};
};

struct Solution {
    /// The answer, by vertex.
    std::vector<Rank> ranks = {};
    /// The certificate, by row: a dual flow whose value is the objective.
    std::vector<Number> flows = {};
    std::vector<Counter> counters = {};
    Number objective = 0;
    /// False if a heuristic gave the ranks: they are feasible, and there are no flows.
    bool optimal = true;
    std::string variant = {};
};

/// No ranks keep all the rows. arcs() is the proof: the rows of a cycle, in walking order, whose
/// gaps add up to more than 0.
class InfeasibleError : public ConflictError {
    using ConflictError::ConflictError;
};

/// The objective has no least value.
class UnboundedError : public InputError {
public:
    explicit UnboundedError(std::vector<Vertex> vertices);

    /// The proof: these vertices can move together for ever without breaking a row. They gain by
    /// rising if their supplies add up to less than 0, and otherwise by falling.
    const std::vector<Vertex>& vertices() const noexcept { return vertices_; }

private:
    std::vector<Vertex> vertices_;
};

/// Throws Error unless every row joins two vertices and has a gap in range.
void validate(const Problem& problem);

}  // namespace potentia::difference
