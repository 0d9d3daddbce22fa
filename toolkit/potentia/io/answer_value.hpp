#pragma once

#include <potentia/graph/number.hpp>

#include <variant>
#include <vector>

namespace potentia::io {

/// What one key of a JSON answer holds; std::monostate if the answer has no such key.
using AnswerValue = std::variant<std::monostate, bool, Number, std::string, std::vector<Number>,
                                 std::vector<std::string>>;

struct AnswerField {
    std::string key;
    AnswerValue value;
    /// It is no part of the solution, but follows from that and the problem.
    bool is_derived = false;
};

}  // namespace potentia::io
