#include <cli/commands.hpp>

#include <harness/posix.hpp>

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace potentia::cli {
namespace {

namespace fs = std::filesystem;

using harness::require;

/// The path of the draft being written, for the signal handler.
std::atomic<const char*> open_draft = nullptr;

extern "C" void drop_draft_and_die(int signal) {
    if (const char* path = open_draft) {
        unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Handles a signal for as long as it lives, unless the signal already has a use.
class SignalScope {
public:
    SignalScope(int signal, void (*handler)(int)) : signal_(signal) {
        sigaction(signal, nullptr, &old_);
        if (old_.sa_handler == SIG_DFL) {
            std::signal(signal, handler);
        }
    }
    SignalScope(const SignalScope&) = delete;
    SignalScope& operator=(const SignalScope&) = delete;
    ~SignalScope() { sigaction(signal_, &old_, nullptr); }

private:
    int signal_;
    struct sigaction old_ {};
};

/// A new file beside its target, which vanishes unless it is moved into place.
class Draft {
public:
    Draft(const fs::path& target, std::string failure)
        : target_(target),
          failure_(std::move(failure)),
          path_(target.parent_path() / ".potentia-XXXXXX"),
          descriptor_(mkstemp(path_.data())) {
        require(descriptor_ >= 0, failure_);
        open_draft = path_.c_str();
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        close(descriptor_);
        unlink(path_.c_str());
        open_draft = nullptr;
    }

    const std::string& path() const { return path_; }

    void commit(mode_t mode) const {
        require(fchmod(descriptor_, mode) == 0 && fsync(descriptor_) == 0 &&
                    rename(path_.c_str(), target_.c_str()) == 0,
                failure_);
    }

private:
    fs::path target_;
    std::string failure_;
    std::string path_;
    SignalScope interrupt_{SIGINT, drop_draft_and_die};
    SignalScope termination_{SIGTERM, drop_draft_and_die};
    SignalScope hang_up_{SIGHUP, drop_draft_and_die};
    int descriptor_;
};

void fill(const std::string& path, const std::string& failure,
          const std::function<void(std::ostream&)>& write) {
    std::ofstream file(path, std::ios::binary);
    require(file.is_open(), failure);
    write(file);
    require(file.good(), failure);
    file.close();
    require(file.good(), failure);
}

mode_t new_file_mode() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

}  // namespace

void write_output(const std::string& path, const std::function<void(std::ostream&)>& write) {
    // Past a limit on file size, a write should fail as on a full disk, not end the program.
    const SignalScope file_size(SIGXFSZ, SIG_IGN);
    if (path == "-" || path == "/dev/stdout") {
        write(std::cout);
        require(std::cout.flush().good(), "cannot write standard output");
        return;
    }
    const std::string failure = "cannot write " + path;
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        fill(path, failure, write);
        return;
    }
    require(!exists || access(path.c_str(), W_OK) == 0, failure);
    const Draft draft(exists ? fs::canonical(path) : fs::path(path), failure);
    fill(draft.path(), failure, write);
    draft.commit(exists ? old.st_mode & 0777 : new_file_mode());
}

}  // namespace potentia::cli
