#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/io/read.hpp>
#include <potentia/requirements/solution.hpp>

namespace potentia::io::detail {

/// How many items a plain answer lists: all, but for plain input not the last, which is the
/// product.
Vertex plain_count(const Input<requirements::Problem>& input);

/// What to buy, one item to a line.
void write_plain(TextWriter& out, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution);
void write_csv(TextWriter& out, const Input<requirements::Problem>& input,
               const requirements::Solution& solution);
void write_json(TextWriter& out, const Input<requirements::Problem>& input,
                const requirements::Solution& solution);

/// Reads what write_json wrote, in this or any earlier version. It proves nothing.
requirements::Solution read_json(const Source& source, const requirements::Problem& problem);

}  // namespace potentia::io::detail
