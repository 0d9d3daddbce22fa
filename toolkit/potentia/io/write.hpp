#pragma once

#include <potentia/io/output_format.hpp>
#include <potentia/io/read.hpp>
#include <potentia/periods/solution.hpp>
#include <potentia/pipeline/solution.hpp>
#include <potentia/rank/solution.hpp>
#include <potentia/requirements/solution.hpp>

#include <iosfwd>

namespace potentia::io {

/// As task::Task::write(), for an input that you hold yourself.
void write(std::ostream& out, OutputFormat format, const Input<requirements::Problem>& input,
           const requirements::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<rank::Problem>& input,
           const rank::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<periods::Problem>& input,
           const periods::Solution& solution);
void write(std::ostream& out, OutputFormat format, const Input<pipeline::Problem>& input,
           const pipeline::Solution& solution);

}  // namespace potentia::io
