#pragma once

#include <potentia/graph/error.hpp>

#include <cstddef>
#include <string>

namespace potentia::io {

/// Reads "FILE:LINE: what is wrong, and what to do". Line 0 means the file as a whole.
class InputError : public Error {
public:
    InputError(const std::string& file, std::size_t line, const std::string& message)
        : Error(file + (line == 0 ? "" : ':' + std::to_string(line)) + ": " + message) {}
};

}  // namespace potentia::io
