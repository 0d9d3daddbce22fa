// The dual flow by BGL's successive shortest paths (Edmonds and Karp, 1972): one Dijkstra search of
// the whole network for each augmenting path, so about quadratic. It is the plain reference.

#include <potentia/difference/detail/methods.hpp>
#include <potentia/difference/detail/steps.hpp>
#include <potentia/graph/limits.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/successive_shortest_path_nonnegative_weights.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace {

/// BGL starts its search for a bottleneck from numeric_limits::max(), which a Number lacks.
struct Capacity : potentia::Number {
    Capacity(const Number& value = 0) : Number(value) {}
};

}  // namespace

template <>
struct std::numeric_limits<Capacity> {
    static Capacity max() {
        static const Capacity widest =
            *potentia::Number::parse(std::string(potentia::limits::digits, '9'));
        return widest;
    }
};

namespace potentia::difference::detail {
namespace {

using Edge =
    boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;

struct Pipe {
    Capacity capacity;
    Capacity residual;
    Rank cost = 0;
    Edge reverse;
};

/// Each pipe's properties live on the heap, so edge descriptors outlast later insertions.
using Network =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Pipe>;

Edge add_pipe(Network& network, Vertex from, Vertex to, const Number& capacity, Rank cost) {
    const Edge forward = add_edge(from, to, Pipe{capacity, {}, cost, {}}, network).first;
    network[forward].reverse = add_edge(to, from, Pipe{{}, {}, -cost, forward}, network).first;
    return forward;
}

}  // namespace

Solution ssp(const System& system, const Options& options) {
    const Vertex source = system.size();
    const Vertex sink = source + 1;
    Network network(sink + 1);

    Number unbounded = 1;
    for (const Number& supply : system.supply) {
        unbounded += abs(supply);
    }
    // A row costs its slack at the start, which is the dual's cost made non-negative. Along a path
    // the slacks add up to a difference of start ranks less the gaps, which bounds `detour`.
    std::vector<Edge> pipes;
    std::vector<Edge> detours;
    Rank detour = 1;
    for (const auto [tail, head, gap] : system.rows) {
        const Rank slack = system.start[tail] - system.start[head] - gap;
        pipes.push_back(add_pipe(network, tail, head, unbounded, slack));
        detour += 2 * std::abs(gap);
    }
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        const Number& supply = system.supply[vertex];
        if (supply > 0) {
            add_pipe(network, source, vertex, supply, 0);
        } else if (supply < 0) {
            add_pipe(network, vertex, sink, -supply, 0);
        }
        // BGL adds "infinity" to the potential of a vertex that it cannot reach, and overflows.
        // This pipe keeps every vertex in reach, and is used only if the rows leave no other way.
        detours.push_back(add_pipe(network, source, vertex, unbounded, detour));
    }

    // BGL offers no visitor, but it looks up each pipe's reverse as it augments, the source's last.
    const auto reverses = boost::make_function_property_map<Edge>([&](const Edge& pipe) {
        if (options.progress && boost::source(pipe, network) == source) {
            Number sent;
            for (const Edge& outlet : boost::make_iterator_range(out_edges(source, network))) {
                sent += network[outlet].capacity - network[outlet].residual;
            }
            options.progress((sent * 2 / unbounded).to_double());
        }
        return network[pipe].reverse;
    });

    std::vector<Edge> predecessors(sink + 1);
    std::vector<Rank> distances(sink + 1);
    std::vector<Rank> potentials(sink + 1);
    boost::successive_shortest_path_nonnegative_weights(
        network, source, sink, get(&Pipe::capacity, network), get(&Pipe::residual, network),
        get(&Pipe::cost, network), reverses, get(boost::vertex_index, network), predecessors.data(),
        distances.data(), potentials.data());

    Solution optimum{system.start, {}, {}};
    for (Vertex vertex = 0; vertex < system.size(); ++vertex) {
        optimum.ranks[vertex] += potentials[vertex];
        if (network[detours[vertex]].residual != unbounded) {
            throw NoFlow();
        }
    }
    for (const Edge& pipe : pipes) {
        optimum.flows.push_back(unbounded - network[pipe].residual);
    }
    lower_to_least(system.rows, optimum);
    return optimum;
}

}  // namespace potentia::difference::detail
