// One iterative depth-first search gives all of the certificate (after Tarjan, 1972). A component
// is a subtree of the search, so the search's arcs are its tree out of the root. The arc by which a
// vertex found its lowest link leads on towards the root, which gives the other tree.
//
// The search is bound by cache misses. So all that it needs of a vertex is in one record, and on
// entering a vertex it asks for the records of all the neighbours at once. O(n + m).

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/periods/detail/from_trees.hpp>
#include <potentia/periods/variants.hpp>

namespace potentia::periods::detail {
namespace {

class Search {
public:
    Search(const Problem& problem, Solution& solution)
        : problem_(problem),
          solution_(solution),
          out_(problem.graph.vertex_count,
               [&](auto put) {
                   for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
                       put(problem.graph.arcs[arc].from, {problem.graph.arcs[arc].to, arc});
                   }
               }),
          nodes_(problem.graph.vertex_count) {
        for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex) {
            nodes_[vertex] = {unseen, out_.first(vertex), out_.first(vertex + 1)};
        }
        solution.components.resize(nodes_.size());
        solution.arcs_from_root.resize(nodes_.size());
        solution.arcs_to_root.resize(nodes_.size());
        solution.distances.resize(nodes_.size());
    }

    void run() {
        for (Vertex root = 0; root < nodes_.size(); ++root) {
            if (nodes_[root].low == unseen) {
                enter(root, none);
            }
            while (!path_.empty()) {
                advance();
            }
        }
        // The search finishes a component after all those that it leads to.
        for (Vertex& component : solution_.components) {
            component = component_count_ - 1 - component;
        }
    }

private:
    static constexpr Vertex unseen = 0;
    static constexpr Vertex finished = none;

    struct Step {
        Vertex head;
        ArcIndex arc;
    };

    struct Node {
        /// The lowest place on `open_`, from 1, that the vertex is known to reach.
        Vertex low;
        ArcIndex first;
        ArcIndex end;
    };

    struct Frame {
        Vertex vertex;
        ArcIndex next;
        ArcIndex to_root;
    };

    struct Opened {
        Vertex vertex;
        ArcIndex by;
    };

    void enter(Vertex vertex, ArcIndex by) {
        open_.push_back({vertex, by});
        nodes_[vertex].low = static_cast<Vertex>(open_.size());
        path_.push_back({vertex, nodes_[vertex].first, none});
        for (ArcIndex step = nodes_[vertex].first; step < nodes_[vertex].end; ++step) {
            __builtin_prefetch(&nodes_[out_.items()[step].head]);
        }
    }

    /// Goes on with the deepest vertex, until it enters another or is done. The arc that enters a
    /// child is read again on the way back, and then passes on the child's link like any other.
    void advance() {
        Frame& frame = path_.back();
        Node& node = nodes_[frame.vertex];
        for (; frame.next < node.end; ++frame.next) {
            const auto [head, arc] = out_.items()[frame.next];
            const Vertex low = nodes_[head].low;
            if (low == unseen) {
                enter(head, arc);
                return;
            }
            if (low < node.low) {
                node.low = low;
                frame.to_root = arc;
            }
        }
        solution_.arcs_to_root[frame.vertex] = frame.to_root;
        if (frame.to_root == none) {
            close_component(node.low - 1);
        }
        path_.pop_back();
    }

    /// The vertices from `root_place` on are one component, parents before children.
    void close_component(Vertex root_place) {
        open_[root_place].by = none;
        for (const auto [vertex, by] : std::span(open_).subspan(root_place)) {
            nodes_[vertex].low = finished;
            solution_.components[vertex] = component_count_;
            solution_.arcs_from_root[vertex] = by;
            if (by != none) {
                solution_.distances[vertex] =
                    solution_.distances[problem_.graph.arcs[by].from] + problem_.durations[by];
            }
        }
        open_.resize(root_place);
        ++component_count_;
    }

    const Problem& problem_;
    Solution& solution_;
    potentia::detail::Buckets<Step> out_;
    std::vector<Node> nodes_;
    std::vector<Frame> path_;
    /// The vertices that have been entered and are in no finished component.
    std::vector<Opened> open_;
    Vertex component_count_ = 0;
};

}  // namespace

Solution one_pass(const Problem& problem, const Options& /*options*/) {
    Solution solution;
    Search(problem, solution).run();
    derive_periods(problem, solution);
    return solution;
}

}  // namespace potentia::periods::detail
