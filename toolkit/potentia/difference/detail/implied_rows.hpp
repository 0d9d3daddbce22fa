#pragma once

#include <potentia/difference/problem.hpp>
#include <potentia/graph/detail/buckets.hpp>

#include <span>
#include <vector>

namespace potentia::difference::detail {

/// A row of the system, as seen from its tail.
struct Drop {
    Vertex head;
    ArcIndex row;
    Rank gap;
};

/// By tail, the rows of a DAG in which every row leads to a lower vertex.
using Descent = potentia::detail::Buckets<Drop>;

/// Builds a Descent from the bottom up, leaving out rows that other paths imply. It finds those
/// that a parallel row implies, a path of up to three rows, or a path in the longest-path tree.
class ImpliedRows {
public:
    /// Makes room for a graph no larger than `whole`.
    explicit ImpliedRows(const Descent& whole) {
        descent_.reserve_like(whole);
        nodes_.reserve(whole.key_count());
    }

    /// Removes from `drops`, the rows of a vertex yet to be added, the ones that others imply.
    void prune(std::vector<Drop>& drops);

    /// Adds a vertex with these pruned rows.
    Vertex add(std::span<const Drop> drops);

    Descent take() && { return std::move(descent_); }

private:
    struct Node {
        /// The longest path known to here from the vertex being pruned, if `stamp` is current.
        Rank reach = 0;
        Vertex stamp = none;
        /// In the longest-path tree. `jump` is a skew-binary pointer to an ancestor (Myers, 1983).
        Vertex parent;
        Vertex jump;
        Vertex depth = 0;
        Rank height = 0;
    };

    void reach_below(Vertex vertex, Rank length, Vertex lowest, int steps);
    Vertex descend(Vertex vertex, Vertex target);

    Descent descent_;
    std::vector<Node> nodes_;
    Vertex stamp_ = 0;
    /// Steps of search that may still be spent. Rows seen and rows removed earn them, so the search
    /// is linear, and all but stops on a graph where it finds nothing.
    std::int64_t credit_ = 10'000;
};

}  // namespace potentia::difference::detail
