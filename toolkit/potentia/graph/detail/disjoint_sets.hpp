#pragma once

#include <potentia/graph/digraph.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace potentia::detail {

/// Union-find with path halving. A set's leader is its lowest vertex.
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

    /// False if they were in one set already.
    bool join(Vertex a, Vertex b) {
        a = leader(a);
        b = leader(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    /// By vertex. No vertex has a later parent, so one pass does it.
    std::vector<Vertex> leaders() && {
        for (Vertex& parent : parents_) {
            parent = parents_[parent];
        }
        return std::move(parents_);
    }

private:
    std::vector<Vertex> parents_;
};

}  // namespace potentia::detail
