#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace potentia::test {

/// Seeded random graphs, with parallel arcs and isolated vertices as they fall.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t between(std::uint32_t least, std::uint32_t most) {
        return least + static_cast<std::uint32_t>(engine_() % (most - least + 1));
    }

    Digraph digraph(Vertex vertices, ArcIndex arcs) {
        Digraph graph{vertices};
        while (graph.arc_count() < arcs) {
            graph.arcs.push_back({between(0, vertices - 1), between(0, vertices - 1)});
        }
        return graph;
    }

    /// An arc spans at most `reach` places of a hidden order.
    Digraph dag(Vertex vertices, ArcIndex arcs, Vertex reach = none) {
        std::vector<Vertex> order;
        for (Vertex vertex = 0; vertex < vertices; ++vertex) {
            order.push_back(vertex);
            std::swap(order.back(), order[between(0, vertex)]);
        }
        Digraph graph{vertices};
        while (vertices > 1 && graph.arc_count() < arcs) {
            const Vertex high = between(1, vertices - 1);
            graph.arcs.push_back({order[high], order[high - between(1, std::min(high, reach))]});
        }
        return graph;
    }

    std::vector<Number> values(std::size_t count, std::uint32_t least, std::uint32_t most) {
        std::vector<Number> drawn(count);
        for (Number& value : drawn) {
            value = between(least, most);
        }
        return drawn;
    }

private:
    std::mt19937 engine_;
};

inline Number number(std::string_view text) {
    return Number::parse(text).value();
}

}  // namespace potentia::test
