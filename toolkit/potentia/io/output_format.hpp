#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace potentia::io {

/// Every answer has the first four. A drawing, in dot or svg, throws LimitError if the graph is too
/// large; for svg, the program dot runs in a child process. The last four hold a circuit.
enum class OutputFormat { plain, csv, xlsx, json, dot, svg, aig, aag, blif, bench };

inline bool is_circuit(OutputFormat format) {
    return format >= OutputFormat::aig;
}

inline bool is_drawing(OutputFormat format) {
    return format == OutputFormat::dot || format == OutputFormat::svg;
}

/// The format with that name or extension, in any letter case; nothing for another word.
std::optional<OutputFormat> output_format_named(std::string_view name);

/// "plain, csv, ...".
std::string output_format_names();

/// A user's text as one field of CSV: quoted if need be, and after an apostrophe if a spreadsheet
/// would take it for a formula.
std::string csv_text(std::string text);

}  // namespace potentia::io
