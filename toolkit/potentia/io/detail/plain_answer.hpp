#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/io/source.hpp>
#include <potentia/periods/solution.hpp>
#include <potentia/rank/solution.hpp>
#include <potentia/requirements/solution.hpp>

namespace potentia::io::detail {

/// What to buy of every item but the last, one to a line.
void write_plain(TextWriter& out, const requirements::Solution& solution);
/// The ranks, on one line.
void write_plain(TextWriter& out, const rank::Solution& solution);
/// The periods, one to a line.
void write_plain(TextWriter& out, const periods::Solution& solution);

/// The numbers of a plain answer, however they are laid out.
std::vector<Number> read_plain_answer(const Source& source);

}  // namespace potentia::io::detail
