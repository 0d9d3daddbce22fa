#pragma once

// What the answers of all problems have in common.

#include <potentia/io/formats/json_record.hpp>
#include <potentia/io/write.hpp>

namespace potentia::io::detail {

/// Opens an answer with the keys that every answer has.
JsonWriter write_header(TextWriter& out, std::string_view problem, const Digraph& graph,
                        const std::string& variant);
/// Parses an answer, and refuses one for another version, problem or graph. Another program's
/// answer may leave the header out.
JsonRecord read_header(const Source& source, const std::string& problem, const Digraph& graph);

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
              Writer<Input, Solution> json,
              std::string (*draw)(OutputFormat, const Input&, const Solution&)) {
    if (is_circuit(format)) {
        throw UnsupportedError("only the pipeline of a circuit can be written as a circuit");
    }
    TextWriter out(stream);
    if (format == OutputFormat::dot || format == OutputFormat::svg) {
        out << draw(format, input, solution);
    } else {
        (format == OutputFormat::plain ? plain
         : format == OutputFormat::csv ? csv
                                       : json)(out, input, solution);
    }
    out.flush();
}

}  // namespace potentia::io::detail
