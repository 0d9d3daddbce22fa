#pragma once

#include <potentia/io/read.hpp>
#include <potentia/task/path.hpp>

namespace potentia::io {

/// As task::Task::write(), for an input that you hold yourself, and its problem's Solution.
template <class Problem, class Solution>
void write(std::ostream& out, OutputFormat format, const Input<Problem>& input,
           const Solution& solution) {
    task::task_for(&input)->write(out, format, {solution, solution.variant});
}

}  // namespace potentia::io
