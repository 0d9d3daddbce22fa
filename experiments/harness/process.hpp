#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace potentia::harness {

using Command = std::vector<std::string>;

/// This program's file, even after a rebuild has put another at its path.
inline constexpr const char* this_program = "/proc/self/exe";

/// The hidden command under which this program runs supervise() and the steps of steps.hpp.
inline constexpr const char* step_command = "compare-step";

struct Limits {
    double seconds = 60;
    std::uint64_t megabytes = 8192;
};

/// How a process ended.
struct Ending {
    enum class Cause { exited, signalled, timeout, memory };

    Cause cause = Cause::exited;
    /// The exit status, or the signal.
    int code = 0;
    double wall_s = 0;
    double cpu_s = 0;
    std::uint64_t peak_bytes = 0;
};

struct Outcome : Ending {
    /// The "key: value" lines of its standard error, and the last other line.
    std::map<std::string, std::string> notes = {};
    std::string last_words = {};

    bool succeeded() const { return cause == Cause::exited && code == 0; }
    /// Why it did not succeed.
    std::string failure() const;
};

/// Thrown once the harness has been asked to stop, and its children are gone.
struct Interrupted : std::runtime_error {
    explicit Interrupted(int number) : std::runtime_error("interrupted"), signal(number) {}
    int signal;
};

/// From now on SIGINT, SIGTERM and SIGHUP make launch() throw Interrupted.
void catch_interrupts();

/// Runs a command under a supervisor, and waits for it. Its standard error and the supervisor's
/// report go to files beside `output`.
Outcome launch(const Command& command, const std::filesystem::path& input,
               const std::filesystem::path& output, const Limits& limits);

/// Replaces this process, or ends it with status 127.
[[noreturn]] void become(const Command& command);

// The harness holds no graph and no answer. It does each step in a new process of this
// program, under limits, so that no dataset and no solver can take it down.

/// PARENT SECONDS MEGABYTES REPORT COMMAND...
/// Runs the command under limits, ends every process that it started, and writes its Ending to
/// REPORT. It ends them too if PARENT dies. A child's peak memory starts from what it was forked
/// from, which is why this small new process forks it, and not the harness.
void supervise(const Command& arguments);

}  // namespace potentia::harness
