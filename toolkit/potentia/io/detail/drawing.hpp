#pragma once

#include <potentia/io/write.hpp>

#include <string>

namespace potentia::io::detail {

/// The answer as a picture, in `format`, which is dot or svg. DOT input keeps its attributes.
/// Throws LimitError if the graph is too large for that format.
std::string draw(OutputFormat format, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution);
std::string draw(OutputFormat format, const Input<rank::Problem>& input,
                 const rank::Solution& solution);
std::string draw(OutputFormat format, const Input<periods::Problem>& input,
                 const periods::Solution& solution);

}  // namespace potentia::io::detail
