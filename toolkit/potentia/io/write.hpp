#pragma once

#include <potentia/io/read.hpp>
#include <potentia/periods/solution.hpp>
#include <potentia/rank/solution.hpp>
#include <potentia/requirements/solution.hpp>

#include <iosfwd>

namespace potentia::io {

/// A drawing, in dot or svg, throws LimitError if the graph is too large. For svg, Graphviz runs in
/// a child process.
enum class OutputFormat { plain, csv, json, dot, svg };

void write(std::ostream& out, OutputFormat format, const Input<requirements::Problem>& input,
           const requirements::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<rank::Problem>& input,
           const rank::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<periods::Problem>& input,
           const periods::Solution& solution);

}  // namespace potentia::io
