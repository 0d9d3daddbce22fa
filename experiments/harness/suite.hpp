#pragma once

#include <string>
#include <vector>

namespace potentia::harness {

/// One experiment of a suite file: the arguments of a `compare` command.
struct SuiteEntry {
    std::size_t line = 0;
    std::vector<std::string> arguments = {};
};

/// Throws io::InputError.
std::vector<SuiteEntry> read_suite(const std::string& path);

}  // namespace potentia::harness
