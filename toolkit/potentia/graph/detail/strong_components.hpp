#pragma once

#include <potentia/graph/digraph.hpp>

#include <vector>

namespace potentia::detail {

/// By vertex, BGL's strong components, numbered from 0 so that no arc leads to a lower number.
std::vector<Vertex> strong_components(Vertex vertex_count, const std::vector<Ends>& arcs);

}  // namespace potentia::detail
