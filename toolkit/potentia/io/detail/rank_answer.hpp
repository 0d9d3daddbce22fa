#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/io/read.hpp>
#include <potentia/rank/solution.hpp>

namespace potentia::io::detail {

/// The ranks on one line, and any highest ranks on a second.
void write_plain(TextWriter& out, const Input<rank::Problem>& input,
                 const rank::Solution& solution);
void write_csv(TextWriter& out, const Input<rank::Problem>& input, const rank::Solution& solution);
void write_json(TextWriter& out, const Input<rank::Problem>& input, const rank::Solution& solution);

/// Reads what write_json wrote, in this or any earlier version. It proves nothing.
rank::Solution read_json(const Source& source, const Input<rank::Problem>& input);

/// Throws InputError, for `file`, unless `value` can be a rank.
rank::Rank to_rank(const Number& value, const std::string& file);

}  // namespace potentia::io::detail
