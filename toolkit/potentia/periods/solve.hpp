#pragma once

// Periods on a BGL graph. problem.hpp states the mathematics.

#include <potentia/graph/property_maps.hpp>
#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>

#include <boost/graph/adjacency_list.hpp>

namespace potentia::periods {

struct Arc {
    Number duration = 1;
};

/// The problem as a BGL adjacency list. Any other BGL graph serves with a property map.
using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc>;
using NamedGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Named, Arc>;

template <class G>
concept OwnGraph = std::same_as<G, Graph> || std::same_as<G, NamedGraph>;

/// For the problem of any input file, among others.
template <std::same_as<Problem> P>
NamedGraph make_graph(const P& problem) {
    validate(problem);
    return potentia::detail::unflatten<NamedGraph>(
        problem.graph, [&](ArcIndex arc) { return Arc{problem.durations[arc]}; });
}

/// The m edges of an undirected graph become 2m arcs: first as they are, then reversed.
template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> DurationMap>
Problem make_problem(const G& graph, const DurationMap& duration) {
    Problem problem{potentia::detail::flatten(graph),
                    potentia::detail::arc_values(graph, duration)};
    if constexpr (!potentia::detail::is_directed<G>) {
        for (std::size_t arc = 0, count = problem.durations.size(); arc < count; ++arc) {
            const auto [from, to] = problem.graph.arcs[arc];
            problem.graph.arcs.push_back({to, from});
            problem.durations.push_back(problem.durations[arc]);
        }
    }
    return problem;
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> DurationMap>
Solution solve(const G& graph, const DurationMap& duration, const Options& options = {}) {
    return solve(make_problem(graph, duration), options);
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> DurationMap>
std::optional<Flaw> check(const G& graph, const DurationMap& duration, const Solution& solution) {
    return check(make_problem(graph, duration), solution);
}

template <OwnGraph G>
Solution solve(const G& graph, const Options& options = {}) {
    return solve(graph, get(&Arc::duration, graph), options);
}

template <OwnGraph G>
std::optional<Flaw> check(const G& graph, const Solution& solution) {
    return check(graph, get(&Arc::duration, graph), solution);
}

}  // namespace potentia::periods
