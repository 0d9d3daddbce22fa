#pragma once

#include <potentia/io/detail/json_record.hpp>
#include <potentia/io/read.hpp>
#include <potentia/periods/solution.hpp>

namespace potentia::io::detail {

/// Opens an answer with the keys that every answer has.
JsonWriter write_header(TextWriter& out, std::string_view problem, const Digraph& graph,
                        const std::string& variant);
/// Parses an answer, and refuses one for another version, problem or graph. Another program's
/// answer may leave the header out.
JsonRecord read_header(const Source& source, const std::string& problem, const Digraph& graph);

void write_json(TextWriter& out, const Input<periods::Problem>& input,
                const periods::Solution& solution);

/// Reads what write_json wrote, in this or any earlier version. It proves nothing.
periods::Solution read_json(const Source& source, const periods::Problem& problem);

}  // namespace potentia::io::detail
