// Only an upper bound has a negative minlen. Without those rows, a cycle either holds a positive
// row and is a conflict, or ties its vertices to one rank. So the least ranks are longest paths
// between strong components, and if they break an upper bound then all ranks do.

#include <potentia/rank/detail/feasible_start.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/strong_components.hpp>

#include <algorithm>

namespace potentia::rank::detail {
namespace {

using potentia::detail::Buckets;

[[noreturn]] void refuse_cycle(const Problem& problem) {
    Digraph binding{problem.graph.vertex_count};
    std::vector<ArcIndex> positions;
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        if (!problem.ignores(arc)) {
            binding.arcs.push_back(problem.graph.arcs[arc]);
            positions.push_back(arc);
        }
    }
    std::vector<ArcIndex> cycle = potentia::detail::find_cycle(binding);
    for (ArcIndex& arc : cycle) {
        arc = positions[arc];
    }
    throw CycleError("ranks need an acyclic graph, but there is the cycle " +
                         potentia::detail::walk_name(problem.graph, cycle),
                     cycle);
}

/// The cycle that `closing` makes with a shortest path of `usable` rows. There must be one.
template <class Usable>
std::vector<ArcIndex> cycle_through(const System& system, ArcIndex closing, Usable usable) {
    const std::vector<Row>& rows = system.rows;
    const Buckets<> into = potentia::detail::indices_by(
        system.size(), rows.size(), [&](ArcIndex row) { return rows[row].head; });
    std::vector<ArcIndex> onward(system.size(), none);
    std::vector<Vertex> queue{rows[closing].tail};
    onward[queue.front()] = closing;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const ArcIndex row : into[queue[next]]) {
            if (onward[rows[row].tail] == none && usable(rows[row])) {
                onward[rows[row].tail] = row;
                queue.push_back(rows[row].tail);
            }
        }
    }
    std::vector<ArcIndex> cycle{closing};
    while (onward[rows[cycle.back()].head] != closing) {
        cycle.push_back(onward[rows[cycle.back()].head]);
    }
    return cycle;
}

[[noreturn]] void refuse_conflict(const Problem& problem,
                                  const std::vector<Constraint>& constraints,
                                  std::span<const ArcIndex> cycle) {
    constexpr int most_shown = 30;
    const ArcIndex arc_count = problem.graph.arc_count();
    const auto is_arc = [&](ArcIndex row) { return row < arc_count; };
    std::vector<ArcIndex> arcs;
    std::ranges::copy_if(cycle, std::back_inserter(arcs), is_arc);

    std::string message = "these constraints cannot all hold: ";
    for (int shown = 0; !cycle.empty() && shown < most_shown; ++shown) {
        const std::span path(cycle.begin(), std::ranges::find_if_not(cycle, is_arc));
        Rank length = 0;
        for (const ArcIndex arc : path) {
            length += problem.minlen(arc);
        }
        message += path.empty() ? describe(problem, constraints[cycle.front() - arc_count])
                                : potentia::detail::walk_name(problem.graph, path) +
                                      " spans at least " + std::to_string(length);
        message += "; ";
        cycle = cycle.subspan(std::max<std::size_t>(path.size(), 1));
    }
    throw ConflictError(message + (cycle.empty() ? "" : "and more; ") + "relax one of them", arcs);
}

}  // namespace

void start_from_longest_paths(const Problem& problem, System& system) {
    struct Above {
        Vertex tail;
        std::int32_t minlen;
    };
    const Vertex n = problem.graph.vertex_count;
    const std::vector<Row>& arcs = system.rows;
    const Buckets<Above> into(n, [&](auto put) {
        for (const auto [tail, head, minlen] : arcs) {
            if (tail != head || minlen != 0) {
                put(head, {tail, static_cast<std::int32_t>(minlen)});
            }
        }
    });
    std::vector<ArcIndex> waiting(n);
    for (const Above& arc : into.items()) {
        ++waiting[arc.tail];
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
        for (const auto [tail, minlen] : into[order[next]]) {
            ranks[tail] = std::max(ranks[tail], ranks[order[next]] + minlen);
            if (--waiting[tail] == 0) {
                order.push_back(tail);
            }
        }
    }
    const auto ignored = static_cast<std::size_t>(std::ranges::count(problem.ignored, true));
    if (order.size() < n || into.items().size() + ignored < arcs.size()) {
        refuse_cycle(problem);
    }
}

std::vector<Rank> least_feasible(const Problem& problem, const System& system,
                                 const std::vector<Constraint>& constraints) {
    const std::vector<Row>& rows = system.rows;
    const auto is_upper_bound = [&](const Row& row) { return row.tail == system.datum; };
    std::vector<Ends> upward;
    for (const Row& row : rows) {
        if (!is_upper_bound(row)) {
            upward.push_back({row.head, row.tail});
        }
    }
    const std::vector<Vertex> components =
        potentia::detail::strong_components(system.size(), upward);
    const Buckets<> by_component = potentia::detail::indices_by(
        system.size(), rows.size(), [&](ArcIndex row) { return components[rows[row].tail]; });

    std::vector<Rank> levels(system.size());
    for (const ArcIndex index : by_component.items()) {
        const auto [tail, head, minlen] = rows[index];
        if (components[tail] == components[head] && minlen > 0) {
            const auto usable = [&](const Row& row) { return !is_upper_bound(row); };
            refuse_conflict(problem, constraints, cycle_through(system, index, usable));
        }
        Rank& level = levels[components[tail]];
        level = tail == system.datum ? 0 : std::max(level, levels[components[head]] + minlen);
    }

    std::vector<Rank> ranks(system.size());
    std::ranges::transform(components, ranks.begin(), [&](Vertex c) { return levels[c]; });
    const auto slack = [&](const Row& row) {
        return ranks[row.tail] - ranks[row.head] - row.minlen;
    };
    for (ArcIndex index = 0; index < system.row_count(); ++index) {
        if (slack(rows[index]) < 0) {
            const auto is_tight = [&](const Row& row) { return slack(row) == 0; };
            refuse_conflict(problem, constraints, cycle_through(system, index, is_tight));
        }
    }
    return ranks;
}

}  // namespace potentia::rank::detail
