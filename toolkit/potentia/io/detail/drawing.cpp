#include <potentia/io/detail/drawing.hpp>

#include <potentia/io/detail/dot_graph.hpp>
#include <potentia/io/detail/dot_layers.hpp>
#include <potentia/io/detail/dot_survey.hpp>
#include <potentia/io/detail/svg.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace potentia::io::detail {
namespace {

constexpr Vertex most_svg_vertices = 1'000;
constexpr ArcIndex most_svg_arcs = 3'000;
/// dot puts a hidden vertex wherever an arc passes a rank.
constexpr rank::Rank most_svg_span = 50'000;

void require_drawable(OutputFormat format, const Digraph& graph) {
    const std::string size = "the graph has " + std::to_string(graph.vertex_count) +
                             " vertices and " + std::to_string(graph.arc_count()) + " arcs, and ";
    if (format == OutputFormat::svg &&
        (graph.vertex_count > most_svg_vertices || graph.arc_count() > most_svg_arcs)) {
        throw LimitError(size + "--to svg draws at most " + std::to_string(most_svg_vertices) +
                         " and " + std::to_string(most_svg_arcs) +
                         ", since a larger picture is slow to lay out and hard to read; use --to "
                         "dot or --to csv");
    }
    if (std::max(graph.vertex_count, graph.arc_count()) > most_dot_arcs) {
        throw LimitError(size + "--to dot writes at most " + std::to_string(most_dot_arcs) +
                         " of each; use --to csv");
    }
}

/// The input's own graph if it is DOT, or else a node for each vertex and no edges yet.
DotGraph canvas(OutputFormat format, const Digraph& graph, const Origin& origin,
                const char* direction) {
    require_drawable(format, graph);
    if (origin.dot) {
        Origin warned_already;
        DotGraph dot(*origin.dot, warned_already);
        if (origin.dot->decoded) {
            clear_attribute(dot.root(), "charset");
        }
        dot.label_forgotten_names();
        return dot;
    }
    DotGraph dot;
    set_attribute(dot.root(), "rankdir", direction);
    for (const auto& [name, value] : {std::pair{"shape", "box"},
                                      {"style", "rounded,filled"},
                                      {"fillcolor", "#f2f2f2"},
                                      {"fontname", "Helvetica"},
                                      {"fontsize", "12"}}) {
        set_default(dot.root(), AGNODE, name, value);
    }
    for (const auto& [name, value] :
         {std::pair{"color", "#555555"}, {"fontname", "Helvetica"}, {"fontsize", "10"}}) {
        set_default(dot.root(), AGEDGE, name, value);
    }
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        dot.add_node(graph.name(vertex));
    }
    return dot;
}

void add_labelled_edges(DotGraph& dot, const Digraph& graph, const std::vector<Number>& values,
                        const char* role) {
    const bool all_one = std::ranges::count(values, 1) == std::ssize(values);
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        Agedge_t* edge =
            dot.add_edge(dot.nodes()[graph.arcs[arc].from], dot.nodes()[graph.arcs[arc].to]);
        if (!all_one) {
            set_attribute(edge, "label", values[arc].decimal());
            set_attribute(edge, role, values[arc].str());
        }
    }
}

/// Below the name, or beside the node if its label has a structure of its own.
void annotate(Agnode_t* node, const std::string& note) {
    const std::string_view shape = attribute(node, "shape");
    const std::string label(attribute(node, "label"));
    if (shape.ends_with("record") || shape == "point" || is_html(node, "label")) {
        set_attribute(node, "xlabel", note);
    } else {
        set_attribute(node, "label", label + "\\n" + note);
    }
}

void fill(Agnode_t* node, const std::string& colour) {
    const std::string style(attribute(node, "style"));
    if (style.find("filled") == std::string::npos) {
        set_attribute(node, "style", style.empty() ? "filled" : style + ",filled");
    }
    set_attribute(node, "fillcolor", colour);
}

/// Empty for an item that is not needed.
std::string totals(const requirements::Problem& problem, const requirements::Solution& solution,
                   Vertex item) {
    if (problem.where_used == item) {
        return "where used";
    }
    if (problem.where_used) {
        return solution.uses[item] == 0 ? "" : "takes " + solution.uses[item].decimal();
    }
    std::string note;
    if (solution.buy[item] != 0) {
        note = "buy " + solution.buy[item].decimal();
    } else if (solution.runs[item] != 0) {
        note = "make " + (solution.runs[item] * problem.yield(item)).decimal();
    }
    if (const Number stock = std::min(problem.on_hand(item), solution.gross[item]); stock != 0) {
        note += (note.empty() ? "" : ", ") + stock.decimal() + " from stock";
    }
    return note;
}

/// Phases go once round the colour wheel, as hue, saturation and value.
std::string phase_colour(const Number& phase, const Number& period) {
    const double hue = period == 0 ? 0.58 : mod(phase / period + Number(58) / 100, 1).to_double();
    std::array<char, 8> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), hue, std::chars_format::fixed, 3).ptr;
    return std::string(digits.data(), end) + " 0.35 1";
}

std::string finish(OutputFormat format, DotGraph& dot) {
    return format == OutputFormat::svg ? render_svg(dot) : dot.text();
}

}  // namespace

std::string draw(OutputFormat format, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution) {
    const requirements::Problem& problem = input.problem;
    DotGraph dot = canvas(format, problem.graph, input.origin, "LR");
    if (!input.origin.dot) {
        add_labelled_edges(dot, problem.graph, problem.quantities, "quantity");
    }
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        if (const std::string note = totals(problem, solution, item); !note.empty()) {
            const bool stands_out =
                problem.where_used ? item == *problem.where_used : solution.buy[item] != 0;
            annotate(dot.nodes()[item], note);
            fill(dot.nodes()[item], stands_out ? "#ffe2a8" : "#cfe5fa");
        }
    }
    for (ArcIndex arc = 0; !input.origin.dot && arc < problem.graph.arc_count(); ++arc) {
        if (const Number yield = problem.yield(problem.graph.arcs[arc].to); yield != 1) {
            set_attribute(dot.edges()[arc], "label",
                          problem.quantities[arc].decimal() + " per " + yield.decimal());
            set_attribute(dot.edges()[arc], "yield", yield.str());
        }
    }
    return finish(format, dot);
}

std::string draw(OutputFormat format, const Input<rank::Problem>& input,
                 const rank::Solution& solution) {
    const rank::Problem& problem = input.problem;
    DotGraph dot = canvas(format, problem.graph, input.origin, "TB");
    // dot's weights are small integers. Others would upset it, and the ranks are settled anyway.
    const bool has_weights = std::ranges::all_of(problem.weights, [](const Number& weight) {
        return weight.is_integer() && weight <= 1000;
    });
    std::vector<Ends> as_written = problem.graph.arcs;
    for (const ArcIndex arc : input.reversed) {
        std::swap(as_written[arc].from, as_written[arc].to);
    }
    Number span;
    for (ArcIndex arc = 0; arc < as_written.size(); ++arc) {
        const auto [from, to] = as_written[arc];
        span += std::abs(solution.ranks[from] - solution.ranks[to]);
        if (input.origin.dot) {
            continue;
        }
        Agedge_t* edge = dot.add_edge(dot.nodes()[from], dot.nodes()[to]);
        if (has_weights && problem.weights[arc] != 1) {
            set_attribute(edge, "weight", problem.weights[arc].str());
        }
        if (problem.minlen(arc) != 1) {
            set_attribute(edge, "minlen", std::to_string(problem.minlen(arc)));
        }
        if (std::ranges::binary_search(input.reversed, arc)) {
            set_attribute(edge, "style", "dashed");
        }
    }
    if (format == OutputFormat::svg && span > most_svg_span) {
        throw LimitError("the arcs span " + span.str() +
                         " ranks in all, and --to svg draws at most " +
                         std::to_string(most_svg_span) + "; use --to dot or --to csv");
    }
    fix_layers(dot, as_written, solution.ranks);
    return finish(format, dot);
}

std::string draw(OutputFormat format, const Input<periods::Problem>& input,
                 const periods::Solution& solution) {
    const periods::Problem& problem = input.problem;
    DotGraph dot = canvas(format, problem.graph, input.origin, "LR");
    if (!input.origin.dot) {
        add_labelled_edges(dot, problem.graph, problem.durations, "duration");
    }
    // A node can be in one cluster only, and the input's own come first.
    const bool has_frames = std::ranges::none_of(dot.subgraphs(), is_cluster);
    std::vector<Agraph_t*> frames(problem.graph.vertex_count);
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        const Number& period = solution.periods[vertex];
        if (period == periods::no_cycle) {
            continue;
        }
        Agnode_t* node = dot.nodes()[vertex];
        annotate(node, "phase " + solution.phases[vertex].decimal() +
                           (has_frames ? "" : " of " + period.decimal()));
        fill(node, phase_colour(solution.phases[vertex], period));
        Agraph_t*& frame = frames[solution.components[vertex]];
        if (has_frames && frame == nullptr) {
            frame = dot.add_subgraph("cluster_" + std::to_string(solution.components[vertex]));
            for (const auto& [name, value] :
                 {std::pair{"style", "rounded"}, {"color", "#999999"}, {"fontname", "Helvetica"}}) {
                set_attribute(frame, name, value);
            }
            set_attribute(frame, "label", "period " + period.decimal());
        }
        if (has_frames) {
            agsubnode(frame, node, 1);
        }
    }
    if (has_frames && input.origin.dot) {
        // Without this, dot takes a node that is in a rank set out of its cluster.
        set_attribute(dot.root(), "newrank", "true");
    }
    return finish(format, dot);
}

}  // namespace potentia::io::detail
