#include <harness/posix.hpp>
#include <harness/process.hpp>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>

namespace potentia::harness {
namespace {

using Cause = Ending::Cause;
using Clock = std::chrono::steady_clock;

/// Memory is read at every tick. Finding new processes costs more, and is done less often.
constexpr double tick_s = 0.02;
constexpr unsigned ticks_per_search = 10;

/// This process adopts orphans, so all that the command starts descends from it.
std::vector<pid_t> descendants() {
    std::multimap<pid_t, pid_t> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::string name = entry.path().filename();
        std::string line;
        if (name.front() > '9' || !std::getline(std::ifstream(entry.path() / "stat"), line, '\0')) {
            continue;
        }
        char state = 0;
        pid_t parent = 0;
        std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
        children.emplace(parent, std::stoi(name));
    }
    std::vector<pid_t> found{getpid()};
    for (std::size_t next = 0; next < found.size(); ++next) {
        while (const auto child = children.extract(found[next])) {
            found.push_back(child.mapped());
        }
    }
    found.erase(found.begin());
    return found;
}

std::uint64_t resident_bytes(const std::vector<pid_t>& processes) {
    std::uint64_t pages = 0;
    for (const pid_t process : processes) {
        std::uint64_t size = 0;
        std::uint64_t resident = 0;
        std::ifstream("/proc/" + std::to_string(process) + "/statm") >> size >> resident;
        pages += resident;
    }
    return pages * sysconf(_SC_PAGESIZE);
}

void end_descendants() {
    for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (ended == 0) {
            for (const pid_t process : descendants()) {
                kill(process, SIGKILL);
            }
            waitpid(-1, nullptr, 0);
        }
    }
}

pid_t start(const Command& command, const Limits& limits) {
    const pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child > 0) {
        return child;
    }
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t no_signals;
    sigemptyset(&no_signals);
    sigprocmask(SIG_SETMASK, &no_signals, nullptr);
    // No core files, and no filling the disk by printing in a loop.
    const rlimit nothing{0, 0};
    const rlim_t file_bytes = std::max<rlim_t>(limits.megabytes, 1024) << 20;
    const rlimit file_size{file_bytes, file_bytes};
    setrlimit(RLIMIT_CORE, &nothing);
    setrlimit(RLIMIT_FSIZE, &file_size);
    become(command);
}

double seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

Ending watch(const Command& command, const Limits& limits, const sigset_t& signals) {
    const std::uint64_t most_bytes = limits.megabytes << 20;
    const Clock::time_point started = Clock::now();
    const auto elapsed = [&] {
        return std::chrono::duration<double>(Clock::now() - started).count();
    };
    const pid_t child = start(command, limits);
    std::vector<pid_t> processes{child};
    Ending ending;
    int status = 0;
    rusage usage{};
    for (unsigned tick = 1; wait4(child, &status, WNOHANG, &usage) == 0; ++tick) {
        const double left = limits.seconds - elapsed();
        if (left <= 0 || ending.peak_bytes > most_bytes) {
            ending.cause = Cause::timeout;
            kill(child, SIGKILL);
            wait4(child, &status, 0, &usage);
            break;
        }
        const timespec pause{0, static_cast<long>(std::min(left, tick_s) * 1e9)};
        const int signal = sigtimedwait(&signals, nullptr, &pause);
        if (signal == SIGTERM) {
            throw Interrupted(signal);
        }
        if (signal != SIGCHLD) {
            if (tick % ticks_per_search == 0) {
                processes = descendants();
            }
            ending.peak_bytes = std::max(ending.peak_bytes, resident_bytes(processes));
        }
    }
    ending.wall_s = elapsed();
    ending.cpu_s = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    ending.peak_bytes = std::max<std::uint64_t>(ending.peak_bytes, usage.ru_maxrss * 1024);
    ending.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (ending.peak_bytes > most_bytes) {
        ending.cause = Cause::memory;
    } else if (ending.cause == Cause::exited && !WIFEXITED(status)) {
        ending.cause = Cause::signalled;
    }
    return ending;
}

}  // namespace

void supervise(const Command& arguments) {
    const Limits limits{std::stod(arguments.at(1)), std::stoull(arguments.at(2))};
    const std::string& report_path = arguments.at(3);
    const Command command(arguments.begin() + 4, arguments.end());

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (command.empty() || getppid() != std::stoi(arguments.at(0))) {
        return;
    }
    try {
        const Ending ending = watch(command, limits, signals);
        end_descendants();
        std::ofstream(report_path)
            << static_cast<int>(ending.cause) << ' ' << ending.code << ' '
            << std::to_string(ending.wall_s) << ' ' << std::to_string(ending.cpu_s) << ' '
            << ending.peak_bytes << '\n';
    } catch (...) {
        end_descendants();
        throw;
    }
}

}  // namespace potentia::harness
