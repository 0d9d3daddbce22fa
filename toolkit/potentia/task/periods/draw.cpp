#include <potentia/io/drawing/canvas.hpp>
#include <potentia/task/periods/input.hpp>

#include <algorithm>
#include <map>

namespace potentia::io {
namespace {

using namespace detail;

/// Phases go once round the colour wheel, as hue, saturation and value.
std::string phase_colour(const Number& phase, const Number& period) {
    const double hue = period == 0 ? 0.58 : mod(phase / period + Number(58) / 100, 1).to_double();
    return text_of("{:.3f} 0.35 1", hue);
}

}  // namespace

std::string draw_periods(OutputFormat format, const Input<periods::Problem>& input,
                         const periods::Solution& solution) {
    const periods::Problem& problem = input.problem;
    DotGraph dot = canvas(format, problem.graph, input.origin, "LR");
    if (!input.origin.dot) {
        add_labelled_edges(dot, problem.graph, problem.durations, "duration");
    }
    // A node can be in one cluster only, and the input's own come first.
    const bool has_frames = std::ranges::none_of(dot.subgraphs(), is_cluster);
    std::map<Vertex, std::pair<Number, std::vector<Agnode_t*>>> frames;
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        const Number& period = solution.periods[vertex];
        if (period == periods::no_cycle) {
            continue;
        }
        Agnode_t* node = dot.nodes()[vertex];
        annotate(node, "phase " + solution.phases[vertex].decimal() +
                           (has_frames ? "" : " of " + period.decimal()));
        fill(node, phase_colour(solution.phases[vertex], period));
        if (has_frames) {
            frames[solution.components[vertex]].first = period;
            frames[solution.components[vertex]].second.push_back(node);
        }
    }
    for (const auto& [component, frame] : frames) {
        dot.add_set(
            text_of("cluster_{}", component),
            text_of(R"(style=rounded; color="#999999"; fontname=Helvetica; label="period {}")",
                    frame.first),
            frame.second);
    }
    if (has_frames && input.origin.dot) {
        // Without this, dot takes a node that is in a rank set out of its cluster.
        set_attribute(dot.root(), "newrank", "true");
    }
    return finish(format, dot);
}

}  // namespace potentia::io
