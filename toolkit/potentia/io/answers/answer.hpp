#pragma once

// What the answers of all problems have in common.

#include <potentia/io/formats/json_record.hpp>
#include <potentia/io/write.hpp>

namespace potentia::io::detail {

/// Opens an answer with the keys that every answer has.
void write_header(JsonWriter& json, std::string_view problem, const Digraph& graph,
                  const std::string& variant);
/// All the keys of an answer.
void write_json(JsonWriter& json, const Input<requirements::Problem>& input,
                const requirements::Solution& solution);
void write_json(JsonWriter& json, const Input<rank::Problem>& input,
                const rank::Solution& solution);
void write_json(JsonWriter& json, const Input<periods::Problem>& input,
                const periods::Solution& solution);
void write_json(JsonWriter& json, const Input<pipeline::Problem>& input,
                const pipeline::Solution& solution);

/// Parses an answer, and refuses one for another version, problem or graph. Another program's
/// answer may leave the header out.
JsonRecord read_header(const Source& source, const std::string& problem, const Digraph& graph);
/// The part of that which concerns the graph. One with no names fits any answer.
void require_vertices(const JsonRecord& json, const Digraph& graph);

/// The end of a CSV answer's header, or of a vertex's row: the carried columns, any label,
/// and the line break.
std::string end_header(const Origin& origin);
std::string end_row(const Origin& origin, const Digraph& graph, Vertex vertex);

template <class Input, class Solution>
using Writer = void (*)(TextWriter&, const Input&, const Solution&);

/// The work of io::write, by one problem's writers. `draw` gives the text of a drawing.
template <class Input, class Solution>
void write_as(std::ostream& stream, OutputFormat format, const Input& input,
              const Solution& solution, Writer<Input, Solution> plain, Writer<Input, Solution> csv,
              std::string (*draw)(OutputFormat, const Input&, const Solution&)) {
    if (is_circuit(format)) {
        throw UnsupportedError("only the pipeline of a circuit can be written as a circuit");
    }
    TextWriter out(stream);
    if (format == OutputFormat::dot || format == OutputFormat::svg) {
        out << draw(format, input, solution);
    } else if (format == OutputFormat::json) {
        JsonWriter json(out);
        write_json(json, input, solution);
        json.close();
    } else {
        (format == OutputFormat::plain ? plain : csv)(out, input, solution);
    }
    out.flush();
}

}  // namespace potentia::io::detail
