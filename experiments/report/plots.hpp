#pragma once

#include <report/summary.hpp>

namespace potentia::report {

struct Plot {
    /// Of letters, digits and hyphens, then ".svg".
    std::string file_name;
    std::string caption;
    std::string svg;
};

/// The performance profile, a scaling plot for each family with a sweep of sizes, and memory.
std::vector<Plot> plots(const Section& section, Measure measure);

}  // namespace potentia::report
