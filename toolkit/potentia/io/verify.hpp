#pragma once

#include <potentia/io/read.hpp>
#include <potentia/io/verdict.hpp>

namespace potentia::io {

/// As task::Task::verify(), for an input that you hold yourself.
Verdict verify(const Input<requirements::Problem>& input, const Source& answer);
Verdict verify(const Input<rank::Problem>& input, const Source& answer);
Verdict verify(const Input<periods::Problem>& input, const Source& answer);
Verdict verify(const Input<pipeline::Problem>& input, const Source& answer);

}  // namespace potentia::io
