#include <potentia/rank/detail/first_tree.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/rank/detail/disjoint_sets.hpp>
#include <potentia/rank/detail/forest.hpp>

#include <bit>

namespace potentia::rank::detail {
namespace {

/// Kruskal's algorithm on the tight rows, those with more flow first. Each tree is rooted where it
/// is most out of balance, and those roots are listed in `roots`.
Forest heavy_forest(const System& system, const Optimum& state, std::vector<Vertex>& roots) {
    std::vector<Number> excess = system.supply;
    std::vector<ArcIndex> tight;
    tight.reserve(system.row_count());
    for (ArcIndex row = 0; row < system.row_count(); ++row) {
        const auto [tail, head, minlen] = system.rows[row];
        if (state.ranks[tail] - state.ranks[head] == minlen) {
            tight.push_back(row);
            excess[tail] -= state.flows[row];
            excess[head] += state.flows[row];
        }
    }
    const auto by_flow = potentia::detail::indices_by(65, tight.size(), [&](ArcIndex index) {
        const std::int64_t flow = state.flows[tight[index]].to_int64().value_or(-1);
        return static_cast<Vertex>(std::countl_zero(static_cast<std::uint64_t>(flow)));
    });

    DisjointSets sets(system.size());
    Forest forest(system.size());
    for (const ArcIndex index : by_flow.items()) {
        const Row& row = system.rows[tight[index]];
        const Vertex a = sets.leader(row.tail);
        const Vertex b = sets.leader(row.head);
        if (a != b) {
            const bool a_stays = abs(excess[a]) > abs(excess[b]);
            sets.merge_into(a_stays ? a : b, a_stays ? b : a);
            forest.add(tight[index], row.tail, row.head);
        }
    }
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        if (sets.leader(vertex) == vertex) {
            forest.make_root(vertex);
            roots.push_back(vertex);
        }
    }
    return forest;
}

}  // namespace

SpanningTree first_tree(const System& system, const Optimum& state) {
    std::vector<SpanningTree::Node> nodes(system.size() + 1);
    std::vector<Vertex> children_first;
    children_first.reserve(system.size());
    std::vector<Number> sent_up = system.supply;
    const auto hang = [&](Vertex vertex, Vertex parent, ArcIndex row) {
        nodes[vertex + 1] = {parent, 1, row, sent_up[vertex] >= 0, abs(sent_up[vertex])};
        children_first.push_back(vertex + 1);
    };

    std::vector<Vertex> roots;
    for (const auto [child, parent, row] : heavy_forest(system, state, roots).from_the_leaves()) {
        if ((system.rows[row].tail == child) == (sent_up[child] >= 0)) {
            hang(child, parent + 1, row);
            sent_up[parent] += sent_up[child];
        } else {
            hang(child, SpanningTree::root, none);
        }
    }
    for (const Vertex vertex : roots) {
        hang(vertex, SpanningTree::root, none);
    }
    return {std::move(nodes), children_first};
}

}  // namespace potentia::rank::detail
