#pragma once

#include <chrono>

namespace potentia::cli {

/// Shows on a terminal how far a solve has got, once it has taken a while, and wipes that at the
/// end.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(double share);

private:
    using Clock = std::chrono::steady_clock;

    bool is_terminal_;
    bool is_shown_ = false;
    double share_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point due_;
};

}  // namespace potentia::cli
