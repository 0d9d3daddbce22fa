#pragma once

#include <stdexcept>

namespace potentia::cli {

/// The program's exit statuses.
namespace status {

inline constexpr int done = 0;
inline constexpr int bad_input = 1;
inline constexpr int bad_usage = 2;
inline constexpr int check_failed = 3;

}  // namespace status

/// The command line is at fault.
class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A checker refuses a solution, or two variants disagree.
class CheckFailure : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace potentia::cli
