#pragma once

#include <harness/compare.hpp>

namespace potentia::cli {

/// Tells standard error how a comparison goes: a progress bar on a terminal, and otherwise a line
/// for each run. Errors and wrong answers always get a line.
class RunLog {
public:
    RunLog();
    ~RunLog();
    RunLog(const RunLog&) = delete;
    RunLog& operator=(const RunLog&) = delete;

    harness::Observer observer();

    /// Prints the tally, and gives the exit status.
    int close(const std::string& results_path);

private:
    void draw_bar(std::uint64_t done, std::uint64_t total, const harness::Record& next) const;
    void clear_bar() const;
    void add(const harness::Record& record, bool earlier);

    bool terminal_;
    std::map<harness::Status, std::uint64_t> counts_;
    std::uint64_t runs_ = 0;
    std::uint64_t earlier_ = 0;
    bool read_a_dataset_ = false;
};

}  // namespace potentia::cli
