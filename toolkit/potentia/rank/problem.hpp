#pragma once

// Rank: find integers a with a[x] - a[y] >= minlen on every arc x -> y of a DAG that minimise the
// sum of weight * (a[x] - a[y]).
//
// The dual is a flow f >= 0 on the arcs, without capacities, whose out-flow minus in-flow at each
// vertex equals its out-weight minus in-weight, and which maximises the sum of minlen * f.
//
// Optimal rankings are closed under pointwise minimum, so among those with a >= 0 one is least at
// every vertex. That one is the answer.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace potentia::rank {

using Rank = std::int64_t;

/// Vertices that share a rank. Groups may overlap.
struct Group {
    /// The top is the greatest rank. A group that is there alone shares it with no other vertex.
    enum class Place { anywhere, top, top_alone, bottom, bottom_alone };

    /// As a message should call it, such as "the group 'inputs'".
    std::string name;
    std::vector<Vertex> members;
    Place place = Place::anywhere;
};

/// min <= a[vertex] <= max, each from 0 to limits::minlen.
struct Bound {
    Vertex vertex = 0;
    std::optional<Rank> min = {};
    std::optional<Rank> max = {};
};

/// What the ranks cost.
enum class Objective {
    /// Each arc pays its weight for each boundary between layers that it crosses.
    length,
    /// At each boundary a vertex pays once: the greatest weight among its arcs out that cross it.
    shared,
};

struct Problem {
    Digraph graph;
    /// By arc.
    std::vector<Number> weights = {};
    /// By arc, from 0 to limits::minlen. Empty means 1 for all.
    std::vector<Rank> minlens = {};

    /// By arc: it neither constrains nor costs, and may close a cycle. Empty means none.
    /// An arc inside one group conflicts with it unless it is ignored or has minlen 0.
    std::vector<bool> ignored = {};

    std::vector<Group> groups = {};
    std::vector<Bound> bounds = {};
    /// Every a <= max_height.
    std::optional<Rank> max_height = {};
    /// By arc: a[x] - a[y] <= maxlen, from 0 to limits::minlen. Empty means no bound on any.
    std::vector<std::optional<Rank>> maxlens = {};
    Objective objective = Objective::length;
    /// At most this many vertices on a layer. That is NP-hard, so the solution need not be optimal.
    std::optional<Vertex> max_width = {};
    /// The bounds and max_height hold for top - a instead of a, where Solution::top is a rank that
    /// no vertex is above. The answer has the least top too.
    bool bounds_from_top = false;

    bool ignores(ArcIndex arc) const { return !ignored.empty() && ignored[arc]; }
    Rank minlen(ArcIndex arc) const { return minlens.empty() ? 1 : minlens[arc]; }
};

/// Throws Error unless the sizes agree and every weight, minlen, member and bound is in range.
void validate(const Problem& problem);

/// Values that were read as numbers, as minlens or maxlens. Throws Error for one that is not whole.
std::vector<Rank> to_minlens(const Digraph& graph, const std::vector<Number>& values);
std::vector<std::optional<Rank>> to_maxlens(const Digraph& graph,
                                            const std::vector<std::optional<Number>>& values);

}  // namespace potentia::rank
