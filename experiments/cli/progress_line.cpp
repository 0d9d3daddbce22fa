#include <cli/progress_line.hpp>

#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace potentia::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char* wipe_line = "\r\033[K";

}  // namespace

ProgressLine::ProgressLine() : is_terminal_(isatty(STDERR_FILENO) != 0), due_(start_ + 2s) {}

ProgressLine::~ProgressLine() {
    if (is_shown_) {
        std::cerr << wipe_line;
    }
}

void ProgressLine::show(double share) {
    // A method that takes over from another starts its own count.
    share_ = std::clamp(share, share_, 0.99);
    if (!is_terminal_ || Clock::now() < due_) {
        return;
    }
    due_ = Clock::now() + 200ms;
    is_shown_ = true;
    std::cerr << wipe_line << "solving: " << static_cast<int>(100 * share_) << "%, "
              << (Clock::now() - start_) / 1s << " s";
}

}  // namespace potentia::cli
