#include <potentia/io/drawing/canvas.hpp>
#include <potentia/io/pipeline/answer.hpp>
#include <potentia/pipeline/detail/reduction.hpp>

#include <algorithm>
#include <map>

namespace potentia::io::detail {
namespace {

using Members = std::map<pipeline::Stage, std::vector<Vertex>>;

/// By vertex, its column in the drawing. Each stage begins after the one before has ended.
std::vector<std::int64_t> columns_of(const Digraph& graph,
                                     const std::vector<pipeline::Stage>& stages,
                                     const Members& members) {
    std::vector<std::int64_t> columns(graph.vertex_count);
    for (const ArcIndex arc : pipeline::detail::arcs_in_order(graph)) {
        if (const auto [from, to] = graph.arcs[arc]; stages[from] == stages[to]) {
            columns[to] = std::max(columns[to], columns[from] + 1);
        }
    }
    std::int64_t next = 0;
    for (const auto& [stage, vertices] : members) {
        const std::int64_t first = next;
        for (const Vertex vertex : vertices) {
            next = std::max(next, (columns[vertex] += first) + 1);
        }
    }
    return columns;
}

}  // namespace

std::string draw(OutputFormat format, const Input<pipeline::Problem>& input,
                 const pipeline::Solution& solution) {
    const pipeline::Problem& problem = input.problem;
    const Digraph& graph = problem.graph;
    // The clusters and ranks of DOT input would pull the stages apart, so only its labels stay.
    Origin origin;
    origin.labels = input.origin.labels;
    DotGraph dot = canvas(format, graph, origin, "LR");
    add_labelled_edges(dot, graph, problem.widths, "width");
    Members members;
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        members[solution.stages[vertex]].push_back(vertex);
        if (const Number& delay = problem.delays[vertex]; delay != 0) {
            set_attribute(dot.nodes()[vertex], "delay", delay.str());
            fill(dot.nodes()[vertex], "#d6e6f5");
            if (!input.circuit || delay != 1) {
                annotate(dot.nodes()[vertex], delay.decimal());
            }
        }
    }
    // dot can give every arc just its minlen, and so does.
    const std::vector<std::int64_t> columns = columns_of(graph, solution.stages, members);
    Number span;
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [from, to] = graph.arcs[arc];
        Agedge_t* edge = dot.edges()[arc];
        span += columns[to] - columns[from];
        set_attribute(edge, "minlen",
                      std::to_string(std::min(columns[to] - columns[from], widest_gap)));
        set_attribute(edge, "boundaries", std::to_string(problem.minlen(arc)));
        if (solution.stages[from] != solution.stages[to]) {
            set_attribute(edge, "color", "#c0392b");
        }
    }
    require_short_arcs(format, span);
    for (const auto& [stage, vertices] : members) {
        std::vector<Agnode_t*> nodes;
        for (const Vertex vertex : vertices) {
            nodes.push_back(dot.nodes()[vertex]);
        }
        dot.add_set(text_of("cluster_{}", stage),
                    text_of(R"(style=rounded; color="#999999"; label="stage {}")", stage), nodes);
    }
    set_attribute(dot.root(), "fontname", "Helvetica");
    set_attribute(dot.root(), "label",
                  text_of("clock {}, register bits {}", solution.clock, solution.registers));
    return finish(format, dot);
}

}  // namespace potentia::io::detail
