#pragma once

#include <potentia/graph/digraph.hpp>

#include <vector>

namespace potentia::difference::detail {

/// Roots a forest that is given edge by edge, with no adjacency lists: a vertex keeps the
/// exclusive-or of its edges and neighbours, which at a leaf are the edge and neighbour themselves.
class Forest {
public:
    struct Branch {
        Vertex child;
        Vertex parent;
        ArcIndex edge;
    };

    explicit Forest(Vertex size) : nodes_(size) {}

    void add(ArcIndex edge, Vertex a, Vertex b) {
        nodes_[a].toggle(edge, b, 1);
        nodes_[b].toggle(edge, a, 1);
    }

    /// Each tree needs exactly one root.
    void make_root(Vertex vertex) { nodes_[vertex].degree += 2; }

    /// Every edge, after all those below it.
    std::vector<Branch> from_the_leaves() && {
        std::vector<Branch> branches;
        branches.reserve(nodes_.size());
        for (Vertex start = 0; start < nodes_.size(); ++start) {
            for (Vertex leaf = start; nodes_[leaf].degree == 1; leaf = branches.back().parent) {
                Node& node = nodes_[leaf];
                node.degree = 0;
                nodes_[node.neighbours].toggle(node.edges, leaf, -1);
                branches.push_back({leaf, node.neighbours, node.edges});
            }
        }
        return branches;
    }

private:
    struct Node {
        ArcIndex edges = 0;
        Vertex neighbours = 0;
        int degree = 0;

        void toggle(ArcIndex edge, Vertex neighbour, int change) {
            edges ^= edge;
            neighbours ^= neighbour;
            degree += change;
        }
    };

    std::vector<Node> nodes_;
};

}  // namespace potentia::difference::detail
