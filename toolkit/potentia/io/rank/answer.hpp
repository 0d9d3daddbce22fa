#pragma once

#include <potentia/io/formats/json_record.hpp>

#include <potentia/io/write.hpp>

namespace potentia::io::detail {

/// The answer as a picture, in dot or svg. DOT input keeps its attributes.
std::string draw(OutputFormat format, const Input<rank::Problem>& input,
                 const rank::Solution& solution);

/// Reads a JSON answer of this or any earlier version. It proves nothing.
rank::Solution read_json(const JsonRecord& json, const std::string& file,
                         const Input<rank::Problem>& input);

/// Throws InputError, for `file`, unless `value` can be a rank.
rank::Rank to_rank(const Number& value, const std::string& file);

}  // namespace potentia::io::detail
