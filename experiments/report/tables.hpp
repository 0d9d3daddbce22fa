#pragma once

#include <report/summary.hpp>

namespace potentia::report {

struct Table {
    using Line = std::vector<std::string>;

    std::string title;
    std::string caption;
    Line header;
    std::vector<Line> lines = {};
    /// The first so many columns are words, set to the left. The rest are figures.
    std::size_t word_columns = 1;
};

/// The tables that the section has data for.
std::vector<Table> tables(const Section& section, Measure measure);

}  // namespace potentia::report
