#pragma once

#include <potentia/io/read.hpp>

#include <optional>
#include <string>

namespace potentia::io {

struct Verdict {
    enum class Status { correct, suboptimal, wrong };

    Status status = Status::correct;
    std::string message;
    /// For feasible ranks: what they cost, and what the best ranks cost without any limit on width.
    std::optional<Number> objective = {};
    std::optional<Number> optimum = {};

    struct Mismatch {
        Vertex vertex;
        Number given;
        Number right;
    };
    /// For an answer that is held against a proved one: the first value in which they differ.
    std::optional<Mismatch> mismatch = {};
};

/// Judges an answer from any program. JSON with a certificate is proved by the checker alone.
/// A plain or CSV answer is held against a solution that is computed and proved here.
/// Throws InputError if the answer cannot be read, and Error if the problem has no solution.
Verdict verify(const Input<requirements::Problem>& input, const Source& answer);
Verdict verify(const Input<rank::Problem>& input, const Source& answer);
Verdict verify(const Input<periods::Problem>& input, const Source& answer);
Verdict verify(const Input<pipeline::Problem>& input, const Source& answer);

}  // namespace potentia::io
