#pragma once

#include <potentia/graph/error.hpp>

#include <cstddef>
#include <string>

namespace potentia::io {

/// Reads "FILE:LINE: what is wrong, and what to do". Line 0 means the file as a whole.
class InputError : public ErrorKind {
public:
    InputError(const std::string& file, std::size_t line, const Message& message,
               std::vector<std::uint32_t> arcs = {})
        : ErrorKind(
              {file + (line == 0 ? "" : ':' + std::to_string(line)) + ": " + message.pattern(),
               message.settings()},
              std::move(arcs)),
          file_(file),
          line_(line) {}

    /// For a fault in the value of an option. There is no file.
    explicit InputError(const Message& message) : ErrorKind(message) {}

    const std::string& file() const noexcept { return file_; }
    std::size_t line() const noexcept { return line_; }

private:
    std::string file_;
    std::size_t line_ = 0;
};

}  // namespace potentia::io
