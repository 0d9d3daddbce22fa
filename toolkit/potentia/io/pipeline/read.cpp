#include <potentia/io/read.hpp>

#include <potentia/io/formats/circuit/circuit.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/vocabulary.hpp>

#include <algorithm>

namespace potentia::io {
namespace {

using detail::excerpt;
using detail::known_role;
using detail::Signal;

/// A gate takes 1, and the ports are the circuit's own.
void take_circuit(Input<pipeline::Problem>& input) {
    pipeline::Problem& problem = input.problem;
    pipeline::Ports& ports = problem.ports.emplace();
    Vertex vertex = 0;
    for (const Signal& signal : input.circuit->signals) {
        if (signal.kind == Signal::Kind::latch) {
            throw InputError(input.origin.file, signal.line,
                             say("{} is a latch, and only a circuit without any can be pipelined; "
                                 "make each latch an input and an output",
                                 excerpt(signal.name)));
        }
        if (signal.kind == Signal::Kind::input) {
            ports.inputs.push_back(vertex++);
        } else if (!signal.is_constant()) {
            problem.delays[vertex++] = 1;
        }
    }
    while (vertex < problem.graph.vertex_count) {
        ports.outputs.push_back(vertex++);
    }
}

}  // namespace

template <>
Input<pipeline::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Schema schema{.from = known_role("from"),
                          .to = known_role("to"),
                          .value = known_role("weight"),
                          .keeps_circuit = true};
    schema.value.synonyms = {"width", "bits"};
    schema.vertex_roles.push_back(known_role("delay"));
    schema.extras.push_back(known_role("delay"));
    schema.extras.back().required = false;
    detail::Table table = detail::read_table(source, schema, options);
    const auto& on_arcs = table.extras[0];
    if (const auto arc = std::ranges::find_if(on_arcs, [](auto& it) { return it && *it != 0; });
        arc != on_arcs.end()) {
        table.origin.warn(table.origin.line(static_cast<ArcIndex>(arc - on_arcs.begin())),
                          say("a delay on an arc is not honoured; give each vertex its own with {}",
                              Setting{"delays", "FILE"}));
    }
    std::vector<Number> delays(table.graph.vertex_count);
    for (Vertex vertex = 0; vertex < table.vertex_columns[1].size(); ++vertex) {
        if (const std::string& text = table.vertex_columns[1][vertex]; !text.empty()) {
            delays[vertex] = detail::parse_number(
                text, "delay of " + excerpt(table.graph.name(vertex)), source.name, 0);
        }
    }
    Input<pipeline::Problem> input{
        {std::move(table.graph), std::move(table.values), std::move(delays)},
        std::move(table.origin),
        std::move(table.circuit)};
    if (input.circuit) {
        take_circuit(input);
    }
    input.origin.locating([&] { validate(input.problem); });
    return input;
}

void add_delays(pipeline::Problem& problem, const Source& delays, const ReadOptions& options) {
    enum : std::size_t { vertex, delay };
    const ReadOptions own = options.for_side_file();
    detail::RowReader rows(detail::open_table(delays, own),
                           {known_role("vertex"), known_role("delay")}, own);
    const detail::VertexFinder finder(problem.graph);
    std::vector<std::size_t> lines(problem.graph.vertex_count);
    while (rows.next()) {
        const Vertex listed = finder.at(rows.required_text(vertex), delays.name, rows.line());
        const Number value = rows.required_number(delay);
        if (value < 0) {
            rows.fail(say("the delay of {} is {}; it must be 0 or more", excerpt(rows.text(vertex)),
                          value));
        }
        if (lines[listed] != 0 && value != problem.delays[listed]) {
            rows.fail(say("{} has another delay on line {}; keep one", excerpt(rows.text(vertex)),
                          lines[listed]));
        }
        lines[listed] = rows.line();
        problem.delays[listed] = value;
    }
}

}  // namespace potentia::io
