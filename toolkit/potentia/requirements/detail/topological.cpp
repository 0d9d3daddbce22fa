// Explodes demand in an order that puts every product before its materials, so that an item's
// gross need is complete when its turn comes. O(n + m) exact operations.

#include <potentia/graph/detail/csr.hpp>
#include <potentia/graph/detail/cycle.hpp>
#include <potentia/requirements/variants.hpp>

#include <boost/graph/topological_sort.hpp>

#include <iterator>

namespace potentia::requirements::detail {
namespace {

using potentia::detail::Csr;

/// `uses` leads from each material to its products, and BGL lists an arc's head before its tail.
std::vector<Vertex> products_first(const Digraph& graph, const Csr& uses) {
    std::vector<Vertex> order;
    order.reserve(graph.vertex_count);
    try {
        boost::topological_sort(uses, std::back_inserter(order));
    } catch (const boost::not_a_dag&) {
        const std::vector<ArcIndex> loop = potentia::detail::find_cycle(graph);
        throw CycleError(
            "an item goes into itself, by the loop " + potentia::detail::walk_name(graph, loop),
            loop);
    }
    return order;
}

}  // namespace

Solution topological(const Problem& problem, const Options& /*options*/) {
    const Digraph& graph = problem.graph;
    const Csr uses = make_csr(graph.vertex_count, graph.arcs, potentia::detail::Direction::forward);
    std::vector<bool> has_recipe(graph.vertex_count);
    for (const Ends& arc : graph.arcs) {
        has_recipe[arc.to] = true;
    }

    Solution solution;
    solution.gross = problem.demand;
    solution.runs.resize(graph.vertex_count);
    solution.buy.resize(graph.vertex_count);
    for (const Vertex item : products_first(graph, uses)) {
        Number& gross = solution.gross[item];
        try {
            for (const auto use : boost::make_iterator_range(out_edges(item, uses))) {
                gross += problem.quantities[uses[use].index] * solution.runs[target(use, uses)];
            }
            if (has_recipe[item]) {
                solution.runs[item] = gross / problem.yield(item);
            } else {
                solution.buy[item] = gross;
            }
        } catch (const LimitError& error) {
            throw LimitError("in the need for item " + graph.name(item) + ", " + error.what(),
                             out_degree(item, uses) == 0
                                 ? std::vector<ArcIndex>{}
                                 : std::vector{uses[*out_edges(item, uses).first].index});
        }
    }
    return solution;
}

}  // namespace potentia::requirements::detail
