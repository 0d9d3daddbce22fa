#include <potentia/rank/break_cycles.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/disjoint_sets.hpp>

#include <algorithm>
#include <limits>
#include <queue>

namespace potentia::rank {
namespace {

/// Each vertex's place in an order that few arcs run against. Sinks go to the back and sources to
/// the front; with neither left, the vertex with most out-degree over in-degree goes to the front.
std::vector<Vertex> greedy_order(Vertex n, const std::vector<Ends>& arcs) {
    const auto out =
        potentia::detail::indices_by(n, arcs.size(), [&](auto a) { return arcs[a].from; });
    const auto in =
        potentia::detail::indices_by(n, arcs.size(), [&](auto a) { return arcs[a].to; });
    std::vector<std::int64_t> outs(n);
    std::vector<std::int64_t> ins(n);
    const auto urgency = [&](Vertex vertex) {
        return outs[vertex] == 0 || ins[vertex] == 0 ? std::numeric_limits<std::int64_t>::max()
                                                     : outs[vertex] - ins[vertex];
    };
    // The complement puts the earlier vertex first among equals.
    std::priority_queue<std::pair<std::int64_t, Vertex>> queue;
    const auto enqueue = [&](Vertex vertex) { queue.emplace(urgency(vertex), ~vertex); };
    for (Vertex vertex = 0; vertex < n; ++vertex) {
        outs[vertex] = std::ssize(out[vertex]);
        ins[vertex] = std::ssize(in[vertex]);
        enqueue(vertex);
    }

    std::vector<Vertex> places(n, none);
    for (Vertex front = 0, back = n; front < back;) {
        const Vertex vertex = ~queue.top().second;
        const bool is_current = places[vertex] == none && queue.top().first == urgency(vertex);
        queue.pop();
        if (!is_current) {
            continue;
        }
        places[vertex] = outs[vertex] == 0 ? --back : front++;
        for (const ArcIndex arc : out[vertex]) {
            --ins[arcs[arc].to];
            enqueue(arcs[arc].to);
        }
        for (const ArcIndex arc : in[vertex]) {
            --outs[arcs[arc].from];
            enqueue(arcs[arc].from);
        }
    }
    return places;
}

/// By arc, whether to reverse it. A loop is left alone.
std::vector<bool> feedback_arcs(Vertex n, const std::vector<Ends>& arcs) {
    const std::vector<Vertex> components = potentia::detail::strong_components(n, arcs);
    const auto is_on_cycle = [&](const Ends& arc) {
        return arc.from != arc.to && components[arc.from] == components[arc.to];
    };
    std::vector<Ends> inside;
    std::ranges::copy_if(arcs, std::back_inserter(inside), is_on_cycle);
    std::vector<bool> feedback(arcs.size());
    if (!inside.empty()) {
        const std::vector<Vertex> places = greedy_order(n, inside);
        for (std::size_t index = 0; index < arcs.size(); ++index) {
            const Ends& arc = arcs[index];
            feedback[index] = is_on_cycle(arc) && places[arc.from] > places[arc.to];
        }
    }
    return feedback;
}

}  // namespace

BrokenCycles break_cycles(Problem& problem) {
    validate(problem);
    Digraph& graph = problem.graph;
    potentia::detail::DisjointSets groups(graph.vertex_count);
    for (const Group& group : problem.groups) {
        for (const Vertex member : group.members) {
            groups.join(group.members.front(), member);
        }
    }

    // Two graphs on the same arcs, in which an arc that does not belong is a loop.
    std::vector<Ends> between(graph.arc_count());
    std::vector<Ends> within(graph.arc_count());
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        if (const auto [from, to] = graph.arcs[arc]; !problem.ignores(arc)) {
            between[arc] = {groups.leader(from), groups.leader(to)};
            within[arc] = between[arc].from == between[arc].to ? graph.arcs[arc] : Ends{};
        }
    }
    const std::vector<bool> back_between = feedback_arcs(graph.vertex_count, between);
    const std::vector<bool> back_within = feedback_arcs(graph.vertex_count, within);

    BrokenCycles broken;
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        auto& [from, to] = graph.arcs[arc];
        if (back_between[arc] || back_within[arc]) {
            std::swap(from, to);
            broken.reversed.push_back(arc);
        } else if (from == to && !problem.ignores(arc)) {
            problem.ignored.resize(graph.arc_count());
            problem.ignored[arc] = true;
            broken.loops.push_back(arc);
        }
    }
    return broken;
}

}  // namespace potentia::rank
