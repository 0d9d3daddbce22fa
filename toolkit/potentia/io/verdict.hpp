#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/graph/number.hpp>

namespace potentia::io {

struct Verdict {
    enum class Status { correct, suboptimal, wrong };

    Status status = Status::correct;
    std::string message;
    /// For a feasible answer to an optimisation: what it costs, and the least that any can cost.
    std::optional<Number> objective = {};
    std::optional<Number> optimum = {};
};

/// Ends the judging of an answer, whose verdict it then becomes.
class WrongAnswer : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void require_flawless(const std::optional<Flaw>& flaw) {
    if (flaw) {
        throw WrongAnswer(flaw->message);
    }
}

}  // namespace potentia::io
