// The build defines the commit and the flags for this file, the only one that a new commit
// recompiles.

#include <harness/record.hpp>

#include <sys/utsname.h>

#include <fstream>
#include <thread>

namespace potentia::harness {

Provenance current_provenance() {
#ifdef __clang__
    constexpr const char* compiler = "clang " __clang_version__;
#else
    constexpr const char* compiler = "g++ " __VERSION__;
#endif
    utsname system{};
    uname(&system);
    std::string cpu = system.machine;
    std::ifstream processors("/proc/cpuinfo");
    for (std::string line; std::getline(processors, line);) {
        if (const std::size_t colon = line.find(": ");
            line.starts_with("model name") && colon != std::string::npos) {
            cpu = line.substr(colon + 2);
            break;
        }
    }
    return {.commit = POTENTIA_COMMIT,
            .compiler = compiler,
            .flags = POTENTIA_FLAGS,
            .cpu = cpu,
            .host = system.nodename,
            .cores = std::thread::hardware_concurrency()};
}

}  // namespace potentia::harness
