#include <potentia/graph/detail/cycle.hpp>

#include <potentia/graph/detail/buckets.hpp>

#include <algorithm>

namespace potentia::detail {

std::vector<ArcIndex> find_cycle(const Digraph& graph) {
    enum class State : char { unseen, on_path, done };
    const auto tail = [&](ArcIndex arc) { return graph.arcs[arc].from; };
    const Buckets<> out = indices_by(graph.vertex_count, graph.arcs.size(), tail);
    std::vector<State> state(graph.vertex_count, State::unseen);
    std::vector<ArcIndex> tried(graph.vertex_count);
    std::vector<ArcIndex> path;

    for (Vertex root = 0; root < graph.vertex_count; ++root) {
        for (Vertex vertex = root; state[root] != State::done;) {
            state[vertex] = State::on_path;
            if (tried[vertex] == out[vertex].size()) {
                state[vertex] = State::done;
                if (!path.empty()) {
                    vertex = tail(path.back());
                    path.pop_back();
                }
                continue;
            }
            const ArcIndex arc = out[vertex][tried[vertex]++];
            const Vertex head = graph.arcs[arc].to;
            if (state[head] == State::done) {
                continue;
            }
            path.push_back(arc);
            vertex = head;
            if (state[head] == State::on_path) {
                path.erase(path.begin(), std::ranges::find(path, head, tail));
                std::ranges::rotate(path, std::ranges::min_element(path, {}, tail));
                return path;
            }
        }
    }
    return {};
}

std::string walk_name(const Digraph& graph, std::span<const ArcIndex> walk) {
    constexpr std::size_t most_shown = 30;
    std::string text = graph.name(graph.arcs[walk.front()].from);
    for (const ArcIndex arc : walk.first(std::min(walk.size(), most_shown))) {
        text += " -> " + graph.name(graph.arcs[arc].to);
    }
    if (walk.size() > most_shown) {
        text += " -> ... -> " + graph.name(graph.arcs[walk.back()].to) + " (" +
                std::to_string(walk.size()) + " arcs)";
    }
    return text;
}

}  // namespace potentia::detail
