#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace potentia {

/// How to solve. None of it changes the answer of an exact variant.
struct Options {
    /// A name from the problem's variants(). Empty means the first, which is the default.
    std::string variant = {};
    /// The most threads to use; 0 means as many as the machine has.
    unsigned threads = 1;
    /// Called now and then during a long solve, on the caller's thread, with the share of the
    /// work that is done, roughly, from 0 to 1. It may throw to abandon the solve.
    std::function<void(double)> progress = {};
};

/// A count of a variant's own work, such as its phases or pivots.
struct Counter {
    std::string name;
    std::int64_t value = 0;
};

/// One row of a problem's table of variants.
template <class Problem, class Solution>
struct Variant {
    std::string_view name;
    std::string_view summary;
    /// Takes a problem that has been validated: call the problem's solve(), not this.
    Solution (*run)(const Problem&, const Options&);
    /// False for a heuristic, and for a variant that may round its answer.
    bool exact = true;
    /// True if a cross-check holds the other variants against this one.
    bool cross_checks = false;
    /// A larger graph is refused, with UnsupportedError.
    std::uint32_t most_vertices = UINT32_MAX;
};

}  // namespace potentia
