#pragma once

// Rank on a BGL graph. problem.hpp states the mathematics.

#include <potentia/graph/property_maps.hpp>
#include <potentia/rank/break_cycles.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/ranges.hpp>
#include <potentia/rank/variants.hpp>

#include <boost/graph/adjacency_list.hpp>

namespace potentia::rank {

struct Arc {
    Number weight = 1;
    Rank minlen = 1;
    /// It neither constrains nor costs.
    bool ignored = false;
    std::optional<Rank> maxlen = {};
};

/// The problem as a BGL adjacency list. Any other directed BGL graph serves with property maps.
using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc>;

/// What a problem has beside its arcs; see Problem.
struct Constraints {
    std::vector<Group> groups = {};
    std::vector<Bound> bounds = {};
    std::optional<Rank> max_height = {};
    Objective objective = Objective::length;
    std::optional<Vertex> max_width = {};
    bool bounds_from_top = false;
};

/// A Graph that holds all of a problem: names, and its constraints as the graph's own bundle.
using NamedGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Named, Arc, Constraints>;

template <class G>
concept OwnGraph = std::same_as<G, Graph> || std::same_as<G, NamedGraph>;

/// For the problem of any input file, among others.
template <std::same_as<Problem> P>
NamedGraph make_graph(const P& problem) {
    validate(problem);
    auto graph = potentia::detail::unflatten<NamedGraph>(problem.graph, [&](ArcIndex arc) {
        return Arc{problem.weights[arc], problem.minlen(arc), problem.ignores(arc),
                   problem.maxlens.empty() ? std::nullopt : problem.maxlens[arc]};
    });
    graph[boost::graph_bundle] = {problem.groups,    problem.bounds,    problem.max_height,
                                  problem.objective, problem.max_width, problem.bounds_from_top};
    return graph;
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WeightMap>
Problem make_problem(const G& graph, const WeightMap& weight) {
    static_assert(potentia::detail::is_directed<G>, "only a directed graph has ranks");
    return {potentia::detail::flatten(graph), potentia::detail::arc_values(graph, weight)};
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WeightMap,
          potentia::detail::ArcMap<G> MinlenMap>
Problem make_problem(const G& graph, const WeightMap& weight, const MinlenMap& minlen) {
    Problem problem = make_problem(graph, weight);
    problem.minlens = to_minlens(problem.graph, potentia::detail::arc_values(graph, minlen));
    return problem;
}

template <OwnGraph G>
Problem make_problem(const G& graph) {
    Problem problem = make_problem(graph, get(&Arc::weight, graph), get(&Arc::minlen, graph));
    for (const auto arc : boost::make_iterator_range(edges(graph))) {
        problem.ignored.push_back(graph[arc].ignored);
        problem.maxlens.push_back(graph[arc].maxlen);
    }
    if constexpr (std::same_as<G, NamedGraph>) {
        const Constraints& own = graph[boost::graph_bundle];
        problem.groups = own.groups;
        problem.bounds = own.bounds;
        problem.max_height = own.max_height;
        problem.objective = own.objective;
        problem.max_width = own.max_width;
        problem.bounds_from_top = own.bounds_from_top;
    }
    return problem;
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WeightMap>
Solution solve(const G& graph, const WeightMap& weight, const Options& options = {}) {
    return solve(make_problem(graph, weight), options);
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WeightMap,
          potentia::detail::ArcMap<G> MinlenMap>
Solution solve(const G& graph, const WeightMap& weight, const MinlenMap& minlen,
               const Options& options = {}) {
    return solve(make_problem(graph, weight, minlen), options);
}

template <OwnGraph G>
Solution solve(const G& graph, const Options& options = {}) {
    return solve(make_problem(graph), options);
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WeightMap>
std::optional<Flaw> check(const G& graph, const WeightMap& weight, const Solution& solution) {
    return check(make_problem(graph, weight), solution);
}

template <potentia::detail::BglGraph G, potentia::detail::ArcMap<G> WeightMap,
          potentia::detail::ArcMap<G> MinlenMap>
std::optional<Flaw> check(const G& graph, const WeightMap& weight, const MinlenMap& minlen,
                          const Solution& solution) {
    return check(make_problem(graph, weight, minlen), solution);
}

template <OwnGraph G>
std::optional<Flaw> check(const G& graph, const Solution& solution) {
    return check(make_problem(graph), solution);
}

}  // namespace potentia::rank
