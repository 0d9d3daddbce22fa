#pragma once

#include <potentia/io/formats/circuit/circuit.hpp>
#include <potentia/io/write.hpp>

namespace potentia::io::detail {

/// The answer as a picture, in dot or svg, with a frame round each stage.
std::string draw(OutputFormat format, const Input<pipeline::Problem>& input,
                 const pipeline::Solution& solution);

/// The input's circuit, with a latch for each register. Throws LimitError if they are too many.
Circuit with_registers(const Input<pipeline::Problem>& input, const pipeline::Solution& solution);

}  // namespace potentia::io::detail
