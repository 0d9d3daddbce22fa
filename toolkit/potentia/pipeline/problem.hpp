#pragma once

// Pipeline: give each vertex of a DAG a stage from 0 to K - 1, with the fewest register bits.
// An arc runs from a driver to a user, which is at least the arc's minlen stages later. Inputs are
// in stage 0 and outputs in stage K - 1. The delays of a path inside one stage may not add up to
// more than the clock. At each boundary between stages, a driver pays for its widest arc that
// crosses it.
//
// That is rank's shared objective, for the ranks K - 1 - stage, with one more row for each path
// that is longer than the clock: its ends are in different stages (Leiserson and Saxe, "Retiming
// Synchronous Circuitry", 1991). Of all optima, one is the latest at every vertex. It is the
// answer.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>

#include <optional>

namespace potentia::pipeline {

using Stage = std::int64_t;

/// What to meet. A clock alone takes the fewest stages, and stages alone the shortest clock.
struct Goal {
    std::optional<Number> clock = {};
    /// From 1 to limits::minlen.
    std::optional<Stage> stage_count = {};
};

/// No arc may lead into an input, or out of an output, and no vertex may be both.
struct Ports {
    std::vector<Vertex> inputs = {};
    std::vector<Vertex> outputs = {};
};

struct Problem {
    Digraph graph;
    /// By arc, in bits.
    std::vector<Number> widths = {};
    /// By vertex.
    std::vector<Number> delays = {};
    Goal goal = {};
    /// If absent, the vertices with no arcs in are inputs, and the others with none out outputs.
    std::optional<Ports> ports = {};
    /// By arc, the fewest boundaries that it crosses, up to limits::minlen. If empty, all are 0.
    std::vector<Stage> minlens = {};

    Stage minlen(ArcIndex arc) const { return minlens.empty() ? 0 : minlens[arc]; }
};

/// Throws Error unless the sizes agree and every value and port is in range.
void validate(const Problem& problem);

/// The problem's own ports, or else those of its graph.
Ports ports_of(const Problem& problem);

}  // namespace potentia::pipeline
