#pragma once

#include <potentia/graph/variant.hpp>

#include <cstddef>
#include <functional>

namespace potentia::detail {

/// Runs two independent jobs that together touch about `size` items: side by side if the options
/// allow a second thread and the size repays starting it, otherwise one after the other.
void run_both(const Options& options, std::size_t size, const std::function<void()>& first,
              const std::function<void()>& second);

}  // namespace potentia::detail
