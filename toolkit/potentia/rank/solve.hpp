#pragma once

// Rank on a BGL graph. problem.hpp states the mathematics.

#include <potentia/graph/detail/flatten.hpp>
#include <potentia/rank/break_cycles.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/ranges.hpp>
#include <potentia/rank/variants.hpp>

#include <boost/graph/adjacency_list.hpp>

namespace potentia::rank {

struct Arc {
    Number weight = 1;
    Rank minlen = 1;
};

/// The problem as a BGL adjacency list. Any other directed BGL graph serves with property maps.
using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc>;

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

template <std::same_as<Graph> G>
Problem make_problem(const G& graph) {
    return make_problem(graph, get(&Arc::weight, graph), get(&Arc::minlen, graph));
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

template <std::same_as<Graph> G>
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

template <std::same_as<Graph> G>
std::optional<Flaw> check(const G& graph, const Solution& solution) {
    return check(make_problem(graph), solution);
}

}  // namespace potentia::rank
