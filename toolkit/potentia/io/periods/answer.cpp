#include <potentia/io/answers/answer.hpp>
#include <potentia/io/answers/listing.hpp>
#include <potentia/io/drawing/canvas.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/periods/check.hpp>
#include <potentia/periods/classes.hpp>
#include <potentia/periods/variants.hpp>

#include <algorithm>
#include <map>

namespace potentia::io {
namespace {

using namespace detail;

/// By vertex; empty unless the graph is a Markov chain.
std::vector<std::string> class_names(const Input<periods::Problem>& input,
                                     const periods::Solution& proved) {
    std::vector<std::string> names;
    if (input.origin.is_markov) {
        for (const periods::StateClass state_class : classify(input.problem, proved)) {
            names.emplace_back(name_of(state_class));
        }
    }
    return names;
}

void write_plain(TextWriter& out, const Input<periods::Problem>& /*input*/,
                 const periods::Solution& solution) {
    for (const Number& period : solution.periods) {
        out << period << "\n";
    }
}

void write_csv(TextWriter& out, const Input<periods::Problem>& input,
               const periods::Solution& solution) {
    const periods::Problem& problem = input.problem;
    const std::vector<std::string> classes = class_names(input, solution);
    out << "vertex,period,phase,component" << (classes.empty() ? "" : ",class")
        << end_header(input.origin);
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        out << csv_text(problem.graph.name(vertex)) << "," << solution.periods[vertex] << ","
            << solution.phases[vertex] << "," << solution.components[vertex]
            << (classes.empty() ? "" : "," + classes[vertex])
            << end_row(input.origin, problem.graph, vertex);
    }
}

periods::Solution read_json(const JsonRecord& json) {
    periods::Solution solution;
    solution.periods = json.numbers("periods");
    solution.phases = json.numbers("phases");
    solution.components = json.indices("components");
    solution.arcs_from_root = json.indices("arcs_from_root");
    solution.arcs_to_root = json.indices("arcs_to_root");
    solution.distances = json.numbers("distances");
    return solution;
}

std::optional<Verdict> wrong_class(const Source& answer, const Digraph& graph,
                                   const std::vector<std::string>& classes) {
    RowReader rows(open_csv(answer, {}),
                   {known_role("vertex"), {.name = "class", .required = false}}, {});
    const VertexFinder finder(graph);
    while (rows.has(1) && rows.next()) {
        const Vertex state = finder.at(rows.text(0), answer.name, rows.line());
        if (rows.text(1) != classes[state]) {
            return Verdict{Verdict::Status::wrong, text_of("{} is {}, not {}", graph.name(state),
                                                           classes[state], excerpt(rows.text(1)))};
        }
    }
    return std::nullopt;
}

/// Phases go once round the colour wheel, as hue, saturation and value.
std::string phase_colour(const Number& phase, const Number& period) {
    const double hue = period == 0 ? 0.58 : mod(phase / period + Number(58) / 100, 1).to_double();
    return text_of("{:.3f} 0.35 1", hue);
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

}  // namespace

void detail::write_json(JsonWriter& json, const Input<periods::Problem>& input,
                        const periods::Solution& solution) {
    const periods::Problem& problem = input.problem;
    write_header(json, "periods", problem.graph, solution.variant);
    json.field("periods", solution.periods);
    json.field("phases", solution.phases);
    json.field("components", solution.components);
    const auto spell_arc = [](ArcIndex arc) { return arc == none ? Number(-1) : Number(arc); };
    json.field("arcs_from_root", solution.arcs_from_root, spell_arc);
    json.field("arcs_to_root", solution.arcs_to_root, spell_arc);
    json.field("distances", solution.distances);
    if (input.origin.is_markov) {
        json.field("classes", class_names(input, solution));
    }
}

void write(std::ostream& out, OutputFormat format, const Input<periods::Problem>& input,
           const periods::Solution& solution) {
    write_as(out, format, input, solution, write_plain, write_csv, draw);
}

Verdict verify(const Input<periods::Problem>& input, const Source& answer) {
    const periods::Problem& problem = input.problem;
    if (is_json(answer)) {
        const JsonRecord json = read_header(answer, "periods", problem.graph);
        const periods::Solution given = read_json(json);
        const std::optional<Flaw> flaw = check(problem, given);
        if (!flaw && json.has("classes") && json.texts("classes") != class_names(input, given)) {
            return {Verdict::Status::wrong, "the classes are not those of this Markov chain"};
        }
        return by_certificate(flaw);
    }
    const Listing listing(answer, problem.graph, {"vertex", {"node", "name"}},
                          {{"period"},
                           {.name = "phase", .required = false},
                           {.name = "component", .required = false}});
    if (const auto gap = listing.gap(problem.graph.vertex_count)) {
        return *gap;
    }
    periods::Solution solution = proved_solution(problem);
    if (input.origin.is_markov && listing.is_csv()) {
        if (const auto verdict = wrong_class(answer, problem.graph, class_names(input, solution))) {
            return *verdict;
        }
    }
    // The components may be numbered in more than one way, so the checker judges those given.
    for (Vertex vertex = 0; vertex < listing.column(2).size(); ++vertex) {
        const auto number = listing.column(2)[vertex].value_or(-1).to_int64().value_or(-1);
        solution.components[vertex] =
            number < 0 || number > none ? none : static_cast<Vertex>(number);
    }
    if (const auto flaw = listing.column(2).empty() ? std::nullopt : check(problem, solution)) {
        return {Verdict::Status::wrong, "by the column 'component', " + flaw->message};
    }
    return listing.compare({{"period", "the period of", solution.periods},
                            {"phase", "the phase of", solution.phases}});
}

}  // namespace potentia::io
