#pragma once

#include <potentia/graph/digraph.hpp>

#include <span>
#include <string>
#include <vector>

namespace potentia::detail {

/// The arcs of some cycle in walking order, from its lowest vertex; empty for a DAG.
std::vector<ArcIndex> find_cycle(const Digraph& graph);

/// "a -> b -> c -> a". The middle of a long walk is left out.
std::string walk_name(const Digraph& graph, std::span<const ArcIndex> walk);

}  // namespace potentia::detail
