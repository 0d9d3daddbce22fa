// The plain method: BGL's strong components, then a breadth-first tree out of and into the first
// vertex of each. O(n + m) exact operations.

#include <potentia/graph/detail/csr.hpp>
#include <potentia/graph/detail/strong_components.hpp>
#include <potentia/periods/detail/phases.hpp>
#include <potentia/periods/variants.hpp>

namespace potentia::periods::detail {
namespace {

using potentia::detail::Csr;
using potentia::detail::Direction;

/// Each vertex's tree arc. `reach(arc)` sees the tree arcs, parents before children.
template <class Reach>
std::vector<ArcIndex> span_components(const Csr& graph, const std::vector<Vertex>& components,
                                      Reach reach) {
    std::vector<ArcIndex> tree(components.size(), none);
    std::vector<bool> seen(components.size());
    std::vector<Vertex> queue;
    for (Vertex root = 0; root < components.size(); ++root) {
        if (seen[root]) {
            continue;
        }
        seen[root] = true;
        queue.assign(1, root);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const auto arc : boost::make_iterator_range(out_edges(queue[next], graph))) {
                const Vertex child = target(arc, graph);
                if (!seen[child] && components[child] == components[root]) {
                    seen[child] = true;
                    tree[child] = graph[arc].index;
                    reach(tree[child]);
                    queue.push_back(child);
                }
            }
        }
    }
    return tree;
}

}  // namespace

Solution components(const Problem& problem, const Options& /*options*/) {
    const Digraph& graph = problem.graph;
    Solution solution;
    solution.distances.resize(graph.vertex_count);

    solution.components = potentia::detail::strong_components(graph.vertex_count, graph.arcs);
    Csr csr = make_csr(graph.vertex_count, graph.arcs, Direction::forward);
    solution.arcs_from_root = span_components(csr, solution.components, [&](ArcIndex arc) {
        const auto [from, to] = graph.arcs[arc];
        solution.distances[to] = solution.distances[from] + problem.durations[arc];
    });
    csr = make_csr(graph.vertex_count, graph.arcs, Direction::reversed);
    solution.arcs_to_root = span_components(csr, solution.components, [](ArcIndex) {});

    std::vector<Number> periods(graph.vertex_count, no_cycle);
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        if (const auto [from, to] = graph.arcs[arc];
            solution.components[from] == solution.components[to]) {
            add_term(periods[solution.components[from]],
                     solution.distances[from] + problem.durations[arc] - solution.distances[to]);
        }
    }
    assign_phases(periods, solution);
    return solution;
}

}  // namespace potentia::periods::detail
