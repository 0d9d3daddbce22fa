#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/io/read.hpp>
#include <potentia/periods/solution.hpp>

namespace potentia::io::detail {

/// The periods, one to a line.
void write_plain(TextWriter& out, const Input<periods::Problem>& input,
                 const periods::Solution& solution);

/// The numbers of a plain answer, however they are laid out.
std::vector<Number> read_plain_answer(const Source& source);

}  // namespace potentia::io::detail
