// The optimal rankings are the feasible ones that keep tight every row with flow. So a vertex may
// drop no further than to 0, than a head of its rows plus that row's slack, or than the tail of a
// row that brings it flow. The greatest such drops are shortest distances (Dijkstra, 1959).

#include <potentia/difference/detail/steps.hpp>

#include <potentia/difference/detail/radix_heap.hpp>
#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/disjoint_sets.hpp>

#include <algorithm>

namespace potentia::difference::detail {
namespace {

/// Rows with flow tie vertices into blocks that drop as one, often a few large ones. This gives the
/// block of each vertex, numbered from 0, and the number of blocks.
std::pair<std::vector<Vertex>, Vertex> find_blocks(std::span<const Row> rows,
                                                   const Solution& optimum) {
    const auto size = static_cast<Vertex>(optimum.ranks.size());
    potentia::detail::DisjointSets sets(size);
    for (ArcIndex row = 0; row < rows.size(); ++row) {
        if (optimum.flows[row] != 0) {
            sets.join(rows[row].tail, rows[row].head);
        }
    }
    std::vector<Vertex> blocks = std::move(sets).leaders();
    Vertex count = 0;
    for (Vertex vertex = 0; vertex < size; ++vertex) {
        blocks[vertex] = blocks[vertex] == vertex ? count++ : blocks[blocks[vertex]];
    }
    return {std::move(blocks), count};
}

}  // namespace

void lower_to_least(std::span<const Row> rows, Solution& optimum, Vertex fixed) {
    struct Support {
        Vertex block;
        Rank slack;
    };
    std::vector<Rank>& ranks = optimum.ranks;
    if (ranks.empty()) {
        return;
    }
    const std::size_t size = ranks.size();
    const auto found = find_blocks(rows, optimum);
    const std::vector<Vertex>& blocks = found.first;
    const Vertex count = found.second;
    const potentia::detail::Buckets<Support> supports(count, [&](auto put) {
        for (const auto [tail, head, gap] : rows) {
            if (blocks[tail] != blocks[head]) {
                put(blocks[head], {blocks[tail], ranks[tail] - ranks[head] - gap});
            }
        }
    });

    const Rank lowest = std::ranges::min(ranks);
    std::vector<Rank> drops(count, std::numeric_limits<Rank>::max());
    for (Vertex vertex = 0; vertex < size; ++vertex) {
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
    for (Vertex vertex = 0; vertex < size; ++vertex) {
        ranks[vertex] -= drops[blocks[vertex]];
    }
}

}  // namespace potentia::difference::detail
