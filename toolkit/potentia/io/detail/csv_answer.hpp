#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/periods/variants.hpp>
#include <potentia/rank/variants.hpp>
#include <potentia/requirements/variants.hpp>

namespace potentia::io::detail {

void write_csv(TextWriter& out, const requirements::Problem& problem,
               const requirements::Solution& solution);
void write_csv(TextWriter& out, const rank::Problem& problem, const rank::Solution& solution);
void write_csv(TextWriter& out, const periods::Problem& problem, const periods::Solution& solution);

}  // namespace potentia::io::detail
