#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/io/read.hpp>
#include <potentia/periods/solution.hpp>

namespace potentia::io::detail {

/// A user's text as one field: quoted if need be, and after an apostrophe if a spreadsheet would
/// take it for a formula.
std::string csv_text(std::string text);

void write_csv(TextWriter& out, const Input<periods::Problem>& input,
               const periods::Solution& solution);

}  // namespace potentia::io::detail
