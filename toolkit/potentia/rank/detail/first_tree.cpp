#include <potentia/rank/detail/first_tree.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/rank/detail/disjoint_sets.hpp>
#include <potentia/rank/detail/forest.hpp>

#include <bit>

namespace potentia::rank::detail {
namespace {

/// Calls `visit` for each tight row, roughly by falling flow.
template <class Visit>
void for_each_tight_row(const System& system, const Optimum& state, Visit visit) {
    if (!state.flows.empty()) {
        const potentia::detail::Buckets<> by_flow(64, [&](auto put) {
            for (ArcIndex row = 0; row < system.row_count(); ++row) {
                if (const auto flow = state.flows[row].to_int64().value_or(-1); flow != 0) {
                    put(static_cast<Vertex>(std::countl_zero(static_cast<std::uint64_t>(flow))),
                        row);
                }
            }
        });
        std::ranges::for_each(by_flow.items(), visit);
    }
    ArcIndex row = 0;
    for (const auto [tail, head, minlen] : system.rows) {
        if (state.ranks[tail] - state.ranks[head] == minlen) {
            visit(row);
        }
        ++row;
    }
}

}  // namespace

SpanningTree first_tree(const System& system, const Optimum& state) {
    // Kruskal's algorithm.
    DisjointSets sets(system.size());
    Forest forest(system.size());
    for_each_tight_row(system, state, [&](ArcIndex row) {
        if (sets.join(system.rows[row].tail, system.rows[row].head)) {
            forest.add(row, system.rows[row].tail, system.rows[row].head);
        }
    });

    // Each vertex starts on an artificial row, and its flow is what its subtree must send up.
    std::vector<SpanningTree::Node> nodes(system.size() + 1);
    std::vector<Vertex> children_first(system.size());
    auto last = children_first.end();
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        nodes[vertex + 1].flow = system.supply[vertex];
        if (sets.leader(vertex) == vertex) {
            forest.make_root(vertex);
            *--last = vertex + 1;
        }
    }
    auto next = children_first.begin();
    for (const auto [child, parent, row] : std::move(forest).from_the_leaves()) {
        SpanningTree::Node& node = nodes[*next++ = child + 1];
        if ((system.rows[row].tail == child) == (node.flow.sign() >= 0)) {
            node.parent = parent + 1;
            node.row = row;
            nodes[node.parent].flow += node.flow;
        }
    }
    for (SpanningTree::Node& node : nodes) {
        node.points_up = node.flow.sign() >= 0;
        if (!node.points_up) {
            node.flow = -node.flow;
        }
    }
    return {std::move(nodes), children_first};
}

}  // namespace potentia::rank::detail
