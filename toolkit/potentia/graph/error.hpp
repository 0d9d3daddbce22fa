#pragma once

#include <potentia/graph/message.hpp>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace potentia {

/// The base of all that the library throws when the input is at fault. what() says how.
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

protected:
    Error() : std::runtime_error("") {}

private:
    Message message_;
    std::vector<std::uint32_t> arcs_;
};

/// One error can be of two kinds, such as a CycleError that is an io::InputError too.
class ErrorKind : public virtual Error {
public:
    explicit ErrorKind(const Message& message, std::vector<std::uint32_t> arcs = {}) {
        Error::operator=(Error(message, std::move(arcs)));
    }
};

/// The problem needs a DAG. arcs() is a cycle, in walking order.
class CycleError : public ErrorKind {
    using ErrorKind::ErrorKind;
};

/// Constraints cannot all hold. The message names them, and arcs() lists the arcs among them.
class ConflictError : public ErrorKind {
    using ErrorKind::ErrorKind;
};

/// A size or a number is past one of limits.hpp.
class LimitError : public ErrorKind {
    using ErrorKind::ErrorKind;
};

/// The chosen variant cannot take this input; the message names one that can.
class UnsupportedError : public ErrorKind {
    using ErrorKind::ErrorKind;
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
