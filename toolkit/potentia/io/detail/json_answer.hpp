#pragma once

#include <potentia/io/detail/text_writer.hpp>
#include <potentia/io/source.hpp>
#include <potentia/periods/variants.hpp>
#include <potentia/rank/variants.hpp>
#include <potentia/requirements/variants.hpp>

namespace potentia::io::detail {

void write_json(TextWriter& out, const requirements::Problem& problem,
                const requirements::Solution& solution);
void write_json(TextWriter& out, const rank::Problem& problem, const rank::Solution& solution);
void write_json(TextWriter& out, const periods::Problem& problem,
                const periods::Solution& solution);

/// These read what write_json wrote, in this or any earlier version. They prove nothing.
requirements::Solution read_json(const Source& source, const requirements::Problem& problem);
rank::Solution read_json(const Source& source, const rank::Problem& problem);
periods::Solution read_json(const Source& source, const periods::Problem& problem);

}  // namespace potentia::io::detail
