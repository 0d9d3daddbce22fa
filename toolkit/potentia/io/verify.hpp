#pragma once

#include <potentia/io/read.hpp>
#include <potentia/task/path.hpp>

namespace potentia::io {

/// As task::Task::verify(), for an input that you hold yourself.
template <class Problem>
Verdict verify(const Input<Problem>& input, const Source& answer) {
    return task::task_for(&input)->verify(answer);
}

}  // namespace potentia::io
