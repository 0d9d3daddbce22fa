#pragma once

#include <potentia/graph/digraph.hpp>

#include <numeric>
#include <vector>

namespace potentia::rank::detail {

/// Union-find with path halving. Unlike Boost's, it lets the caller say which leader stays.
class DisjointSets {
public:
    explicit DisjointSets(Vertex size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    Vertex leader(Vertex vertex) {
        while (parents_[vertex] != vertex) {
            vertex = parents_[vertex] = parents_[parents_[vertex]];
        }
        return vertex;
    }

    /// Both are leaders.
    void merge_into(Vertex staying, Vertex leaving) { parents_[leaving] = staying; }

    /// Joins the sets of any two vertices under the lower leader.
    void join(Vertex a, Vertex b) {
        a = leader(a);
        b = leader(b);
        merge_into(std::min(a, b), std::max(a, b));
    }

private:
    std::vector<Vertex> parents_;
};

}  // namespace potentia::rank::detail
