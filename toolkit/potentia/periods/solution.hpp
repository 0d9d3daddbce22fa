#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>

#include <string>
#include <vector>

namespace potentia::periods {

/// The period of a vertex that lies on no cycle.
inline constexpr int no_cycle = -1;

/// All vectors are by vertex.
struct Solution {
    /// The answer. 0 where every cycle has length 0.
    std::vector<Number> periods;
    /// The length of any walk from the component's first vertex, modulo the period.
    /// 0 where the period is 0 or no_cycle.
    std::vector<Number> phases;
    /// The strong components, numbered from 0 so that no arc leads to a lower number.
    std::vector<Vertex> components;

    /// The certificate: two spanning trees of each component, one out of its root and one into it,
    /// as each vertex's arc to its parent (`none` at the root), and the distances along the first,
    /// from any value at the root.
    std::vector<ArcIndex> arcs_from_root;
    std::vector<ArcIndex> arcs_to_root;
    std::vector<Number> distances;

    std::string variant;
    std::vector<Counter> counters;
};

}  // namespace potentia::periods
