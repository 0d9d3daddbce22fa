#pragma once

// Rank by LEMON's minimum-cost flow solvers. They get the dual: cost -1 on each arc, and a supply
// of out-weight minus in-weight at each vertex. Their potentials are the ranks.

#include "protocol.hpp"

#include <lemon/cost_scaling.h>
#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include <limits>

// LEMON's default map for these calls members that C++20 has taken from std::allocator.
template <class Graph, class Item>
struct lemon::DefaultMapSelector<Graph, Item, lemon::StaticDigraph::Arc> {
    using Map = VectorMap<Graph, Item, StaticDigraph::Arc>;
};

namespace potentia::peers {

using Graph = lemon::SmartDigraph;
using Ranks = std::vector<std::int64_t>;

/// A SmartDigraph lists its newest items first. It is built backwards, so that the solvers meet
/// the input's order, which is the faster on most graphs.
template <class Flow>
struct Network {
    explicit Network(const RankInput& input) : supply(input.vertex_count) {
        graph.reserveNode(input.vertex_count);
        graph.reserveArc(static_cast<int>(input.arcs.size()));
        for (int vertex = 0; vertex < input.vertex_count; ++vertex) {
            graph.addNode();
        }
        for (std::size_t index = input.arcs.size(); index-- > 0;) {
            const Arc& arc = input.arcs[index];
            graph.addArc(node(arc.from), node(arc.to));
            supply[arc.from] += static_cast<Flow>(arc.weight);
            supply[arc.to] -= static_cast<Flow>(arc.weight);
        }
    }

    Graph::Node node(int vertex) const { return Graph::nodeFromId(graph.maxNodeId() - vertex); }

    /// The network is its own supply map.
    Flow operator[](Graph::Node at) const { return supply[graph.maxNodeId() - Graph::id(at)]; }

    template <class Solver>
    Ranks solve(Solver& solver) const {
        solver.costMap(lemon::constMap<Graph::Arc>(-1)).supplyMap(*this);
        if (solver.run() != Solver::OPTIMAL) {
            throw std::runtime_error("LEMON finds no optimum");
        }
        Ranks ranks(supply.size());
        for (int vertex = 0; vertex < graph.nodeNum(); ++vertex) {
            ranks[vertex] = solver.potential(node(vertex));
        }
        return ranks;
    }

    Graph graph;
    std::vector<Flow> supply;
};

/// Block search, the default pivot rule.
template <class Flow>
Ranks simplex(const RankInput& input) {
    const Network<Flow> network(input);
    lemon::NetworkSimplex<Graph, Flow, int> solver(network.graph);
    return network.solve(solver);
}

/// Partial augment-relabel, the default method. It needs finite capacities on arcs of negative
/// cost; no flow in a DAG reaches this one.
template <class Flow>
Ranks scaling(const RankInput& input) {
    const Network<Flow> network(input);
    lemon::CostScaling<Graph, Flow, int> solver(network.graph);
    solver.upperMap(lemon::constMap<Graph::Arc>(static_cast<Flow>(input.total_weight + 1)));
    return network.solve(solver);
}

/// Cost scaling may fill every arc at a vertex at once.
inline std::int64_t greatest_degree(const RankInput& input) {
    std::vector<int> degrees(input.vertex_count + 1);
    for (const Arc& arc : input.arcs) {
        ++degrees[arc.from];
        ++degrees[arc.to];
    }
    return *std::max_element(degrees.begin(), degrees.end());
}

/// Takes 32-bit flows where they cannot overflow.
inline Ranks solve_by_lemon(const RankInput& input, bool by_scaling) {
    const std::int64_t factor = by_scaling ? greatest_degree(input) + 2 : 1;
    if (input.total_weight < std::numeric_limits<int>::max() / factor - 1) {
        return by_scaling ? scaling<int>(input) : simplex<int>(input);
    }
    if (input.total_weight < std::numeric_limits<std::int64_t>::max() / factor - 1) {
        return by_scaling ? scaling<std::int64_t>(input) : simplex<std::int64_t>(input);
    }
    throw std::runtime_error("the weights are too great for LEMON's 64-bit flows");
}

}  // namespace potentia::peers
