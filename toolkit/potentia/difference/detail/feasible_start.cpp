// The least feasible ranks are longest paths. Without a cycle, one pass in topological order finds
// them (Kahn, 1962). With cycles, the rows whose gap is 0 or more come first: a cycle of those ties
// its vertices to one rank, so one pass over their strong components serves. Only the rows that
// this leaves broken need a search.

#include <potentia/difference/detail/system.hpp>
#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/say.hpp>

#include <algorithm>
#include <queue>

namespace potentia::difference::detail {
namespace {

using potentia::detail::Buckets;
using potentia::detail::indices_by;

/// False if the rows close a cycle.
bool start_without_cycles(System& system) {
    struct Above {
        Vertex tail;
        std::int32_t gap;
    };
    const Vertex n = system.size();
    const Buckets<Above> into(n, [&](auto put) {
        for (const auto [tail, head, gap] : system.rows) {
            if (tail != head || gap > 0) {
                put(head, {tail, static_cast<std::int32_t>(gap)});
            }
        }
    });
    std::vector<ArcIndex> waiting(n);
    for (const Above& row : into.items()) {
        ++waiting[row.tail];
    }
    std::vector<Vertex>& order = system.order;
    order.reserve(n);
    for (Vertex vertex = 0; vertex < n; ++vertex) {
        if (waiting[vertex] == 0) {
            order.push_back(vertex);
        }
    }
    std::vector<Rank>& ranks = system.start;
    ranks.resize(n);
    for (std::size_t next = 0; next < order.size(); ++next) {
        if (next + 16 < order.size()) {
            into.prefetch_key(order[next + 16]);
            into.prefetch_items(order[next + 8]);
        }
        for (const auto [tail, gap] : into[order[next]]) {
            ranks[tail] = std::max(ranks[tail], ranks[order[next]] + gap);
            if (--waiting[tail] == 0) {
                order.push_back(tail);
            }
        }
    }
    return order.size() == n;
}

class CyclicStart {
public:
    explicit CyclicStart(System& system)
        : system_(system),
          rows_(system.rows),
          ranks_(system.start),
          into_(indices_by(system.size(), rows_.size(),
                           [&](ArcIndex row) { return rows_[row].head; })) {}

    void level_components() {
        std::vector<Ends> upward;
        for (const auto [tail, head, gap] : rows_) {
            if (gap >= 0) {
                upward.push_back({head, tail});
            }
        }
        const auto components = potentia::detail::strong_components(system_.size(), upward);
        system_.order = indices_by(system_.size(), system_.size(), [&](Vertex vertex) {
                            return components[vertex];
                        }).items();
        std::vector<Rank> levels(system_.size());
        for (const Vertex head : system_.order) {
            ranks_[head] = levels[components[head]];
            for (const ArcIndex row : into_[head]) {
                const Vertex above = components[rows_[row].tail];
                if (above != components[head] && rows_[row].gap >= 0) {
                    levels[above] = std::max(levels[above], ranks_[head] + rows_[row].gap);
                }
            }
        }
    }

    /// The passes of Bellman and Ford, each in the order of Dijkstra: the vertex that has risen
    /// most goes first (Dinitz and Itzhak, 2017). So bounds on single vertices take one pass, and
    /// no system takes more passes than it has vertices. If the rows that last raised each vertex
    /// ever close a cycle, its gaps add up to more than 0.
    void keep_all_rows() {
        const std::vector<Rank> first = ranks_;
        std::vector<ArcIndex> raised_by(system_.size(), none);
        std::vector<Vertex> last_pass(system_.size());
        // The complement puts the earlier vertex first among equals.
        std::priority_queue<std::pair<Rank, Vertex>> now;
        std::priority_queue<std::pair<Rank, Vertex>> later;
        Vertex pass = 1;
        std::size_t work = 0;
        const auto keep = [&](ArcIndex row) {
            if (const auto [tail, head, gap] = rows_[row]; ranks_[tail] < ranks_[head] + gap) {
                ranks_[tail] = ranks_[head] + gap;
                raised_by[tail] = row;
                (last_pass[tail] == pass ? later : now).emplace(ranks_[tail] - first[tail], ~tail);
            }
            ++work;
        };
        std::ranges::for_each(into_.items(), keep);
        for (; !now.empty(); ++pass, now.swap(later)) {
            while (!now.empty()) {
                const Vertex vertex = ~now.top().second;
                now.pop();
                if (std::exchange(last_pass[vertex], pass) != pass) {
                    std::ranges::for_each(into_[vertex], keep);
                }
            }
            if (work >= rows_.size()) {
                work = 0;
                refuse_any_cycle(raised_by);
            }
        }
    }

private:
    void refuse_any_cycle(const std::vector<ArcIndex>& raised_by) const {
        Digraph graph{system_.size()};
        for (const Row& row : rows_) {
            graph.arcs.push_back({row.tail, row.head});
        }
        const auto has_raised = [&](ArcIndex row) { return raised_by[rows_[row].tail] == row; };
        if (const auto cycle = potentia::detail::find_cycle(graph, has_raised); !cycle.empty()) {
            throw InfeasibleError(say("the rows {} close a cycle whose gaps add up to more than 0",
                                      listed(cycle, {}, 30)),
                                  cycle);
        }
    }

    System& system_;
    std::span<const Row> rows_;
    std::vector<Rank>& ranks_;
    Buckets<> into_;
};

}  // namespace

void find_feasible_start(System& system) {
    if (!system.start.empty()) {
        CyclicStart(system).keep_all_rows();
    } else if (!start_without_cycles(system)) {
        CyclicStart start(system);
        start.level_components();
        start.keep_all_rows();
    }
}

}  // namespace potentia::difference::detail
