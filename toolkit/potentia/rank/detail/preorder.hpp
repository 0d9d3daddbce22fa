#pragma once

#include <potentia/graph/digraph.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace potentia::rank::detail {

/// The nodes of a tree in preorder, as a circular list, so that a subtree is a stretch of it.
///
/// When the nodes are numbered in that order a stretch is a range of an array, and each later edit
/// cuts only a few ranges in two. So a stretch is walked range by range, at the speed of a vector
/// loop and not of a pointer chase. The owner renumbers once the ranges have become short.
class Preorder {
public:
    explicit Preorder(Vertex size) : next_(size), previous_(size), is_cut_(size / 64 + 1) {}

    Vertex next(Vertex node) const { return next_[node]; }
    Vertex previous(Vertex node) const { return previous_[node]; }

    void link(Vertex node, Vertex next) {
        next_[node] = next;
        previous_[next] = node;
        is_cut_[node / 64] |= std::uint64_t{1} << (node % 64);
    }

    /// Makes the order 0, 1, 2 and so on.
    void reset() {
        for (Vertex node = 0; node < next_.size(); ++node) {
            next_[node] = node + 1;
            previous_[node] = node - 1;
        }
        std::ranges::fill(is_cut_, 0);
        link(static_cast<Vertex>(next_.size() - 1), 0);
    }

    /// Calls `visit(first, length)` for the ranges of the `count` nodes from `node` on.
    template <class Visit>
    void for_each_range(Vertex node, Vertex count, Visit visit) const {
        while (count > 0) {
            const Vertex length = range_length(node, count);
            visit(node, length);
            count -= length;
            node = next_[node + length - 1];
        }
    }

private:
    Vertex range_length(Vertex node, Vertex most) const {
        Vertex word = node / 64;
        std::uint64_t cuts = is_cut_[word] >> (node % 64);
        Vertex length = 1;
        // The last node is always cut, so this stays inside the array.
        while (cuts == 0 && length < most) {
            cuts = is_cut_[++word];
            length = word * 64 - node + 1;
        }
        return std::min(most, length + static_cast<Vertex>(std::countr_zero(cuts)));
    }

    std::vector<Vertex> next_;
    std::vector<Vertex> previous_;
    /// One bit a node. Where it is clear, the next node is the next number.
    std::vector<std::uint64_t> is_cut_;
};

}  // namespace potentia::rank::detail
