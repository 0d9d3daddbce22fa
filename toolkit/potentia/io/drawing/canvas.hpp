#pragma once

#include <potentia/graph/detail/say.hpp>
#include <potentia/io/formats/dot/graph.hpp>
#include <potentia/io/output_format.hpp>

#include <string>

namespace potentia::io::detail {

/// dot keeps a minlen in 16 bits, and doubles it to make room for labels.
inline constexpr std::int64_t widest_gap = 30'000;

/// Throws LimitError if the format is a drawing, and the graph is too large for it.
void require_drawable(OutputFormat format, const Digraph& graph);

/// Throws LimitError if the format is svg, and the arcs cross too many of dot's ranks in all.
void require_short_arcs(OutputFormat format, const Number& span);

/// The input's own graph if it is DOT, or else a node for each vertex and no edges yet.
DotGraph canvas(OutputFormat format, const Digraph& graph, const Origin& origin,
                const char* direction);

/// An edge for each arc, with its value as its label and as the attribute `role`.
void add_labelled_edges(DotGraph& dot, const Digraph& graph, const std::vector<Number>& values,
                        const char* role);

/// Below the name, or beside the node if its label has a structure of its own.
void annotate(Agnode_t* node, const std::string& note);
void fill(Agnode_t* node, const std::string& colour);

/// The text of the drawing.
std::string finish(OutputFormat format, DotGraph& dot);

/// Has the program dot lay the graph out, under a limit on its time. No file that the graph names
/// is opened, and the SVG holds shapes and text only. Throws Error if that fails.
std::string render_svg(DotGraph& dot);

/// The advice to write another format.
inline Setting to(const char* format) {
    return {"to", format};
}

}  // namespace potentia::io::detail
