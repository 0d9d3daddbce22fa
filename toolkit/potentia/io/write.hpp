#pragma once

#include <potentia/io/read.hpp>
#include <potentia/periods/solution.hpp>
#include <potentia/pipeline/solution.hpp>
#include <potentia/rank/solution.hpp>
#include <potentia/requirements/solution.hpp>

#include <iosfwd>

namespace potentia::io {

/// A drawing, in dot or svg, throws LimitError if the graph is too large. For svg, the program dot
/// runs in a child process. The last four hold a circuit with its registers, and throw
/// UnsupportedError for any answer but the pipeline of a circuit.
enum class OutputFormat { plain, csv, json, dot, svg, aig, aag, blif, bench };

inline bool is_circuit(OutputFormat format) {
    return format >= OutputFormat::aig;
}

/// The format with that name or extension, in any letter case; nothing for another word.
std::optional<OutputFormat> output_format_named(std::string_view name);

void write(std::ostream& out, OutputFormat format, const Input<requirements::Problem>& input,
           const requirements::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<rank::Problem>& input,
           const rank::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<periods::Problem>& input,
           const periods::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<pipeline::Problem>& input,
           const pipeline::Solution& solution);

/// A user's text as one field of CSV: quoted if need be, and after an apostrophe if a spreadsheet
/// would take it for a formula.
std::string csv_text(std::string text);

}  // namespace potentia::io
