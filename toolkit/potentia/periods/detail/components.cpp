// BGL's strong_components (Tarjan, 1972) finds the components, and numbers the vertices in the
// order of its search. Two sweeps in that order over the same graph give the rest (after Jarvis and
// Shier, 1999). O(n + m) exact operations.

#include <potentia/graph/detail/out_arcs.hpp>
#include <potentia/periods/detail/phases.hpp>
#include <potentia/periods/variants.hpp>

#include <boost/graph/strong_components.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace potentia::periods::detail {
namespace {

using potentia::detail::OutArcs;

/// All that the search and the sweeps need of a vertex, so that it costs one cache miss.
struct alignas(32) Node {
    Number distance;
    Vertex component = 0;
    /// Its place in the order of the search.
    Vertex time = none;
    /// For BGL, the earliest vertex that it is known to reach; afterwards, the time of that vertex.
    Vertex low = 0;
    boost::default_color_type color = boost::white_color;
    ArcIndex from_root = none;
    ArcIndex to_root = none;
};

class Sweeps {
    template <class Value>
    auto map_of(Value Node::* member) {
        return boost::make_function_property_map<Vertex>(
            [this, member](Vertex vertex) -> Value& { return nodes_[vertex].*member; });
    }

public:
    explicit Sweeps(const Problem& problem)
        : durations_(problem.durations),
          graph_(problem.graph.vertex_count, problem.graph.arcs),
          nodes_(problem.graph.vertex_count),
          order_(nodes_.size()) {
        // BGL sets a vertex's time as it enters it, and will soon look at all its neighbours.
        const auto times = boost::make_function_property_map<Vertex>([&](Vertex vertex) -> Vertex& {
            if (nodes_[vertex].time == none) {
                for (const auto [head, arc] : graph_[vertex]) {
                    __builtin_prefetch(&nodes_[head]);
                }
            }
            return nodes_[vertex].time;
        });
        periods_.assign(
            boost::strong_components(graph_, map_of(&Node::component),
                                     boost::root_map(map_of(&Node::low))
                                         .discover_time_map(times)
                                         .color_map(map_of(&Node::color))
                                         .vertex_index_map(potentia::detail::own_number)),
            no_cycle);
        for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex) {
            order_[nodes_[vertex].time] = vertex;
        }
    }

    Solution run() && {
        // Every vertex but a root has an earlier one of its component that leads to it.
        sweep(order_.begin(), true, [&](Node& tail, Node& head, ArcIndex arc) {
            if (head.time > tail.time && head.from_root == none) {
                head.from_root = arc;
                head.distance = tail.distance + durations_[arc];
            }
            add_term(periods_[tail.component], tail.distance + durations_[arc] - head.distance);
        });
        // The arc by which a vertex reaches the earliest vertex leads on towards the root.
        for (Node& node : nodes_) {
            node.low = node.time;
        }
        sweep(order_.rbegin(), false, [](Node& tail, const Node& head, ArcIndex arc) {
            if (head.low < tail.low) {
                tail.low = head.low;
                tail.to_root = arc;
            }
        });
        graph_ = OutArcs();
        return solution_of(nodes_, periods_);
    }

private:
    /// Visits the arcs inside components, tail by tail. The order is known, so each tail's memory
    /// is asked for some turns ahead.
    template <class Order, class Visit>
    void sweep(const Order& order, bool needs_durations, Visit visit) {
        constexpr std::ptrdiff_t lead = 8;
        for (std::ptrdiff_t turn = 0, count = std::ssize(nodes_); turn < count; ++turn) {
            if (turn + 3 * lead < count) {
                graph_.prefetch_key(order[turn + 3 * lead]);
                graph_.prefetch_items(order[turn + 2 * lead]);
                __builtin_prefetch(&nodes_[order[turn + lead]]);
                for (const auto [head, arc] : graph_[order[turn + lead]]) {
                    __builtin_prefetch(&nodes_[head]);
                    __builtin_prefetch(&durations_[needs_durations ? arc : 0]);
                }
            }
            Node& tail = nodes_[order[turn]];
            for (const auto [head, arc] : graph_[order[turn]]) {
                if (nodes_[head].component == tail.component) {
                    visit(tail, nodes_[head], arc);
                }
            }
        }
    }

    const std::vector<Number>& durations_;
    OutArcs graph_;
    std::vector<Node> nodes_;
    std::vector<Vertex> order_;
    /// By component.
    std::vector<Number> periods_;
};

}  // namespace

Solution components(const Problem& problem, const Options& /*options*/) {
    return Sweeps(problem).run();
}

}  // namespace potentia::periods::detail
