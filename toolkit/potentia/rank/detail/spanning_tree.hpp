#pragma once

#include <potentia/graph/number.hpp>
#include <potentia/rank/detail/preorder.hpp>

#include <utility>
#include <vector>

namespace potentia::rank::detail {

/// The basis of the network simplex method: a tree of tight rows that carries all the flow.
/// Node 0 is an artificial root. The tree is strongly feasible: a row without flow points up.
class SpanningTree {
public:
    static constexpr Vertex root = 0;

    /// A node, and the row to its parent.
    struct Node {
        Vertex parent = root;
        /// Of its subtree.
        Vertex size = 1;
        /// `none` for an artificial row.
        ArcIndex row = none;
        /// The row's tail is this node.
        bool points_up = true;
        Number flow;

        void send_up(const Number& amount) { points_up ? flow += amount : flow -= amount; }
    };

    /// `children_first` lists every node but the root, each before its parent. Sizes are filled in.
    /// Call renumber() next.
    SpanningTree(std::vector<Node> nodes, const std::vector<Vertex>& children_first);

    Vertex size() const { return static_cast<Vertex>(nodes_.size()); }
    const Node& operator[](Vertex node) const { return nodes_[node]; }
    const Preorder& preorder() const { return preorder_; }

    /// The subtree that a pivot has hung from the new row.
    struct Moved {
        Vertex top;
        /// The first node after it in preorder.
        Vertex after;
    };

    /// Sends flow round the cycle that the row tail -> head closes, and swaps that row for one that
    /// runs empty.
    Moved pivot(ArcIndex row, Vertex tail, Vertex head);

    /// Numbers the nodes in preorder. Gives, by old number, the new one.
    const std::vector<Vertex>& renumber();

private:
    struct Cycle {
        Vertex apex;
        /// The node whose row leaves.
        Vertex leaving;
        bool leaves_above_head;
    };

    Cycle find_cycle(Vertex tail, Vertex head) const;
    void cut_out(Vertex top);
    void rehang(Vertex bottom, Vertex top, Node hook, const Number& sent_up);

    std::vector<Node> nodes_;
    /// By node, the last of its subtree in preorder.
    std::vector<Vertex> last_;
    Preorder preorder_;
    std::vector<Node> spare_nodes_;
    std::vector<Vertex> new_numbers_;
};

}  // namespace potentia::rank::detail
