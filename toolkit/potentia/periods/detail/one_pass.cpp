// One iterative depth-first search gives the answer and its certificate (after Tarjan, 1972).
// A component is a subtree of the search, so the search's arcs are its tree out of the root. The
// arc by which a vertex found its lowest link leads on towards the root, which gives the other
// tree. An arc to a vertex that is still open stays inside a component, and adds its term to the
// gcd.
//
// The search is bound by cache misses. So all that it needs of a vertex is in one record, and on
// entering a vertex it asks for the records and arcs of all the neighbours at once. O(n + m).

#include <potentia/graph/detail/out_arcs.hpp>
#include <potentia/periods/detail/phases.hpp>
#include <potentia/periods/variants.hpp>

#include <algorithm>

namespace potentia::periods::detail {
namespace {

class Search {
public:
    explicit Search(const Problem& problem)
        : durations_(problem.durations),
          out_(problem.graph.vertex_count, problem.graph.arcs),
          nodes_(problem.graph.vertex_count) {
        for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex) {
            nodes_[vertex].next = out_.first(vertex);
            nodes_[vertex].end = out_.first(vertex + 1);
        }
        onward_.reserve(out_.items().size());
        for (const auto& step : out_.items()) {
            onward_.push_back(out_.first(step.head));
        }
        path_.reserve(nodes_.size());
        open_.reserve(nodes_.size());
    }

    Solution run() && {
        for (Vertex root = 0; root < nodes_.size(); ++root) {
            if (nodes_[root].low == unseen) {
                enter(root, none, 0);
            }
            while (!path_.empty()) {
                advance();
            }
        }
        out_ = {};
        onward_ = std::vector<ArcIndex>();
        return solution_of(nodes_, periods_);
    }

private:
    static constexpr Vertex unseen = 0;
    static constexpr Vertex finished = none;

    struct alignas(32) Node {
        /// From the start of the search, which within a component only adds a constant.
        Number distance;
        /// The lowest place on `open_`, counting from 1, that the vertex is known to reach.
        Vertex low = unseen;
        /// The steps out of it that are still to be taken.
        ArcIndex next = 0;
        ArcIndex end = 0;
        ArcIndex from_root = none;
        ArcIndex to_root = none;
        Vertex component = none;
    };

    struct Frame {
        Vertex vertex;
        /// Of the terms seen at this vertex and at those below it in its component.
        Number period;
    };

    void enter(Vertex vertex, ArcIndex by, Number distance) {
        Node& node = nodes_[vertex];
        open_.push_back(vertex);
        path_.push_back({vertex, no_cycle});
        node.low = static_cast<Vertex>(open_.size());
        node.from_root = by;
        node.distance = std::move(distance);
        for (ArcIndex step = node.next; step < node.end; ++step) {
            __builtin_prefetch(&nodes_[out_.items()[step].head]);
            __builtin_prefetch(&durations_[out_.items()[step].arc]);
            __builtin_prefetch(out_.items().data() + onward_[step]);
            __builtin_prefetch(onward_.data() + onward_[step]);
        }
    }

    /// Goes on with the deepest vertex, until it enters another or is done. The arc that enters a
    /// child is taken again on the way back, and then passes on the child's link like any other.
    void advance() {
        Frame& frame = path_.back();
        Node& node = nodes_[frame.vertex];
        for (; node.next < node.end; ++node.next) {
            const auto [head, arc] = out_.items()[node.next];
            const Number& duration = durations_[arc];
            const Node& other = nodes_[head];
            if (other.low == unseen) {
                enter(head, arc, node.distance + duration);
                return;
            }
            if (other.low != finished) {
                add_term(frame.period, node.distance + duration - other.distance);
            }
            if (other.low < node.low) {
                node.low = other.low;
                node.to_root = arc;
            }
        }
        leave();
    }

    void leave() {
        constexpr std::ptrdiff_t lookahead = 4;
        Frame frame = std::move(path_.back());
        path_.pop_back();
        // The way back up is known, so its memory can be asked for in stages.
        if (std::ssize(path_) > 3 * lookahead) {
            const auto above = [&](std::ptrdiff_t stage) -> const Node& {
                return nodes_[path_.end()[-stage * lookahead].vertex];
            };
            __builtin_prefetch(&above(3));
            __builtin_prefetch(&out_.items()[above(2).next]);
            // A hub is returned to once for each arc, so only its next few are fetched.
            const ArcIndex end = std::min<ArcIndex>(above(1).end, above(1).next + 8);
            for (ArcIndex step = above(1).next; step < end; ++step) {
                __builtin_prefetch(&nodes_[out_.items()[step].head]);
                __builtin_prefetch(&durations_[out_.items()[step].arc]);
            }
        }
        Node& node = nodes_[frame.vertex];
        if (node.to_root != none) {
            add_term(path_.back().period, frame.period);
            return;
        }
        // The vertex is a root, and all that is open from it on is its component.
        node.from_root = none;
        for (const std::size_t place = node.low - 1; open_.size() > place; open_.pop_back()) {
            nodes_[open_.back()].low = finished;
            nodes_[open_.back()].component = static_cast<Vertex>(periods_.size());
        }
        periods_.push_back(std::move(frame.period));
    }

    const std::vector<Number>& durations_;
    potentia::detail::OutArcs out_;
    /// By step, where the steps out of its head begin.
    std::vector<ArcIndex> onward_;
    std::vector<Node> nodes_;
    std::vector<Frame> path_;
    /// The vertices that have been entered and are in no finished component.
    std::vector<Vertex> open_;
    /// By component.
    std::vector<Number> periods_;
};

}  // namespace

Solution one_pass(const Problem& problem, const Options& /*options*/) {
    return Search(problem).run();
}

}  // namespace potentia::periods::detail
