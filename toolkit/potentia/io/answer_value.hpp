#pragma once

#include <potentia/graph/number.hpp>

#include <variant>
#include <vector>

namespace potentia::io {

/// What one key of a JSON answer holds; std::monostate if the answer has no such key.
using AnswerValue = std::variant<std::monostate, bool, Number, std::string, std::vector<Number>,
                                 std::vector<std::string>>;

}  // namespace potentia::io
