#pragma once

#include <potentia/io/detail/dot_graph.hpp>

namespace potentia::io::detail {

/// Lays the graph out with dot, and gives SVG that holds shapes and text only. No file that the
/// graph names is opened. Graphviz may exit, crash or run for hours, so it runs in a child process
/// with a limit on its time. Throws Error if that fails.
std::string render_svg(DotGraph& dot);

}  // namespace potentia::io::detail
