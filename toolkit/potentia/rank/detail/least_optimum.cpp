// The optimal rankings are the feasible ones that keep tight every row with flow. So a vertex may
// drop no further than to 0, than a head of its rows plus that row's slack, or than the tail of a
// row that brings it flow. The greatest such drops are shortest distances.

#include <potentia/rank/detail/least_optimum.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/rank/detail/disjoint_sets.hpp>
#include <potentia/rank/detail/radix_heap.hpp>

#include <algorithm>

namespace potentia::rank::detail {
namespace {

/// Rows with flow tie vertices into blocks that drop as one, often a few large ones. This gives the
/// block of each vertex, numbered from 0, and the number of blocks.
std::pair<std::vector<Vertex>, Vertex> find_blocks(const System& system, const Optimum& optimum) {
    DisjointSets sets(system.size());
    for (ArcIndex row = 0; row < system.row_count(); ++row) {
        if (optimum.flows[row] != 0) {
            sets.join(system.rows[row].tail, system.rows[row].head);
        }
    }
    std::vector<Vertex> blocks(system.size());
    Vertex count = 0;
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        const Vertex leader = sets.leader(vertex);
        blocks[vertex] = leader == vertex ? count++ : blocks[leader];
    }
    return {std::move(blocks), count};
}

}  // namespace

void lower_to_least(const System& system, Optimum& optimum, Vertex fixed) {
    struct Support {
        Vertex block;
        Rank slack;
    };
    std::vector<Rank>& ranks = optimum.ranks;
    if (ranks.empty()) {
        return;
    }
    const auto found = find_blocks(system, optimum);
    const std::vector<Vertex>& blocks = found.first;
    const Vertex count = found.second;
    const potentia::detail::Buckets<Support> supports(count, [&](auto put) {
        for (const auto [tail, head, minlen] : system.rows) {
            if (blocks[tail] != blocks[head]) {
                put(blocks[head], {blocks[tail], ranks[tail] - ranks[head] - minlen});
            }
        }
    });

    const Rank lowest = std::ranges::min(ranks);
    std::vector<Rank> drops(count, std::numeric_limits<Rank>::max());
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        ranks[vertex] -= lowest;
        drops[blocks[vertex]] =
            std::min(drops[blocks[vertex]], vertex == fixed ? 0 : ranks[vertex]);
    }
    RadixHeap heap;
    for (Vertex block = 0; count > 1 && block < count; ++block) {
        heap.push(drops[block], block);
    }
    std::vector<Vertex> nearest;
    nearest.reserve(count);
    while (!heap.empty()) {
        const Rank drop = heap.pop_lowest([&](Rank key, Vertex block) {
            if (drops[block] == key) {
                nearest.push_back(block);
            }
        });
        for (const Vertex block : nearest) {
            for (const auto [held, slack] : supports[block]) {
                if (drop + slack < drops[held]) {
                    heap.push(drops[held] = drop + slack, held);
                }
            }
        }
        nearest.clear();
    }
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        ranks[vertex] -= drops[blocks[vertex]];
    }
}

}  // namespace potentia::rank::detail
