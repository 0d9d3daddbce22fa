#include <potentia/difference/detail/implied_rows.hpp>

#include <algorithm>
#include <tuple>

namespace potentia::difference::detail {
namespace {

constexpr std::int64_t credit_per_removal = 60;

}  // namespace

void ImpliedRows::reach_below(Vertex vertex, Rank length, Vertex lowest, int steps) {
    for (const Drop& drop : descent_[vertex]) {
        if (--credit_ < 0 || drop.head < lowest) {
            return;
        }
        const Rank reach = length + drop.gap;
        Node& node = nodes_[drop.head];
        node.reach = node.stamp == stamp_ ? std::max(node.reach, reach) : reach;
        node.stamp = stamp_;
        if (steps > 1) {
            reach_below(drop.head, reach, lowest, steps - 1);
        }
    }
}

/// The first vertex at or below `target` on the tree path from `vertex`, or else the path's end.
Vertex ImpliedRows::descend(Vertex vertex, Vertex target) {
    for (; vertex > target && nodes_[vertex].parent != vertex; --credit_) {
        vertex = nodes_[vertex].jump >= target ? nodes_[vertex].jump : nodes_[vertex].parent;
    }
    return vertex;
}

void ImpliedRows::prune(std::vector<Drop>& drops) {
    if (drops.size() < 2) {
        return;
    }
    // A path to a head passes only higher vertices, so the rows that imply a row come before it.
    std::ranges::sort(drops, [](const Drop& a, const Drop& b) {
        return std::tie(a.head, a.gap, a.row) > std::tie(b.head, b.gap, b.row);
    });
    drops.erase(std::ranges::unique(drops, {}, &Drop::head).begin(), drops.end());
    if (++credit_ <= 0) {
        return;
    }
    ++stamp_;
    const Vertex lowest = drops.back().head;
    Vertex on_path = none;
    Rank height = 0;
    std::size_t kept = 0;
    for (const Drop drop : drops) {
        const Node& head = nodes_[drop.head];
        on_path = on_path == none ? none : descend(on_path, drop.head);
        if ((head.stamp == stamp_ && head.reach >= drop.gap) ||
            (on_path == drop.head && height - head.height >= drop.gap)) {
            credit_ += credit_per_removal;
            continue;
        }
        drops[kept++] = drop;
        if (on_path == none || head.height + drop.gap > height) {
            height = head.height + drop.gap;
            on_path = drop.head;
        }
        if (drop.head > lowest) {
            reach_below(drop.head, drop.gap, lowest, 2);
        }
    }
    drops.resize(kept);
}

Vertex ImpliedRows::add(std::span<const Drop> drops) {
    const Vertex vertex = descent_.key_count();
    descent_.add_key(drops);

    Node node{.parent = vertex, .jump = vertex};
    if (!drops.empty()) {
        const auto height = [&](const Drop& drop) { return nodes_[drop.head].height + drop.gap; };
        const Drop& longest = *std::ranges::max_element(drops, {}, height);
        const Node& parent = nodes_[longest.head];
        const Node& jump = nodes_[parent.jump];
        const bool is_even = parent.depth - jump.depth == jump.depth - nodes_[jump.jump].depth;
        node = {.parent = longest.head,
                .jump = is_even ? jump.jump : longest.head,
                .depth = parent.depth + 1,
                .height = height(longest)};
    }
    nodes_.push_back(node);
    return vertex;
}

}  // namespace potentia::difference::detail
