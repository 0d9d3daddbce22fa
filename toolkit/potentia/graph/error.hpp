#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace potentia {

/// The base of all that the library throws: the input is at fault, and what() says how.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, std::vector<std::uint32_t> arcs = {})
        : std::runtime_error(message), arcs_(std::move(arcs)) {}

    /// The positions of the arcs at fault, if the fault lies in arcs.
    const std::vector<std::uint32_t>& arcs() const noexcept { return arcs_; }

private:
    std::vector<std::uint32_t> arcs_;
};

/// The problem needs a DAG. arcs() is a cycle, in walking order.
class CycleError : public Error {
    using Error::Error;
};

/// Constraints cannot all hold. The message names them, and arcs() lists the arcs among them.
class ConflictError : public Error {
    using Error::Error;
};

/// A size or a number is past one of limits.hpp.
class LimitError : public Error {
    using Error::Error;
};

/// The chosen variant cannot take this input; the message names one that can.
class UnsupportedError : public Error {
    using Error::Error;
};

/// Why a checker refuses a solution.
struct Flaw {
    std::string message;
    std::optional<std::uint32_t> vertex = {};
    std::optional<std::uint32_t> arc = {};
};

}  // namespace potentia
