// The optimal rankings are the feasible ones that keep tight every row with flow. So a vertex may
// drop no further than to 0, than a head of its rows plus that row's slack, or than the tail of a
// row that brings it flow. The greatest such drops are shortest distances.

#include <potentia/rank/detail/least_optimum.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/rank/detail/radix_heap.hpp>

#include <algorithm>

namespace potentia::rank::detail {

void lower_to_least(const System& system, Optimum& optimum, Vertex fixed) {
    struct Support {
        Vertex vertex;
        Rank slack;
    };
    std::vector<Rank>& ranks = optimum.ranks;
    if (ranks.empty()) {
        return;
    }
    const potentia::detail::Buckets<Support> supports(system.size(), [&](auto put) {
        for (ArcIndex index = 0; index < system.row_count(); ++index) {
            const auto [tail, head, minlen] = system.rows[index];
            put(head, {tail, ranks[tail] - ranks[head] - minlen});
            if (optimum.flows[index] > 0) {
                put(tail, {head, 0});
            }
        }
    });

    const Rank lowest = std::ranges::min(ranks);
    std::vector<Rank> drops(ranks.size());
    RadixHeap heap;
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        ranks[vertex] -= lowest;
        drops[vertex] = vertex == fixed ? 0 : ranks[vertex];
        heap.push(drops[vertex], vertex);
    }
    while (!heap.empty()) {
        const auto [drop, vertex] = heap.pop();
        if (drop != drops[vertex]) {
            continue;
        }
        ranks[vertex] -= drop;
        for (const auto [held, slack] : supports[vertex]) {
            if (drop + slack < drops[held]) {
                drops[held] = drop + slack;
                heap.push(drop + slack, held);
            }
        }
    }
}

}  // namespace potentia::rank::detail
