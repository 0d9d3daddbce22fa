#pragma once

#include <potentia/graph/message.hpp>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace potentia {

/// The base of all that the library throws when the input or the request is at fault. what() says
/// how.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& message, std::vector<std::uint32_t> arcs = {})
        : std::runtime_error(message.str()), message_(message), arcs_(std::move(arcs)) {}

    /// what(), for a front end that spells settings in its own way.
    const Message& message() const noexcept { return message_; }
    /// The settings that the message names, most often as ways past the error.
    const std::vector<Setting>& remedies() const noexcept { return message_.settings(); }
    /// The positions of the arcs at fault, if the fault lies in arcs.
    const std::vector<std::uint32_t>& arcs() const noexcept { return arcs_; }

private:
    Message message_;
    std::vector<std::uint32_t> arcs_;
};

/// The input is at fault. If it came from a file, what() reads "FILE:LINE: what is wrong".
class InputError : public Error {
public:
    explicit InputError(const Message& cause, std::vector<std::uint32_t> arcs = {})
        : InputError("", 0, cause, std::move(arcs)) {}
    InputError(const std::string& file, std::size_t line, const Message& cause,
               std::vector<std::uint32_t> arcs = {})
        : Error(cause.at(file, line), std::move(arcs)), file_(file), line_(line), cause_(cause) {}

    /// Empty if there is no file.
    const std::string& file() const noexcept { return file_; }
    /// 0 for the file as a whole.
    std::size_t line() const noexcept { return line_; }
    /// message(), without the place.
    const Message& cause() const noexcept { return cause_; }

private:
    std::string file_;
    std::size_t line_;
    Message cause_;
};

/// The problem needs a DAG. arcs() is a cycle, in walking order.
class CycleError : public InputError {
    using InputError::InputError;
};

/// Constraints cannot all hold. The message names them, and arcs() lists the arcs among them.
class ConflictError : public InputError {
    using InputError::InputError;
};

/// A size or a number is past one of limits.hpp.
class LimitError : public InputError {
    using InputError::InputError;
};

/// The chosen variant cannot take this input; the message names one that can.
class UnsupportedError : public InputError {
    using InputError::InputError;
};

/// A solver is at fault, not the input: its answer fails the check, or another variant disagrees.
class ProofError : public std::logic_error {
    using std::logic_error::logic_error;
};

/// Why a checker refuses a solution.
struct Flaw {
    std::string message;
    std::optional<std::uint32_t> vertex = {};
    std::optional<std::uint32_t> arc = {};
};

}  // namespace potentia
