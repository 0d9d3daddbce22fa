#pragma once

#include <report/summary.hpp>

#include <iosfwd>
#include <set>

namespace potentia::report {

struct Table {
    using Line = std::vector<std::string>;

    std::string title;
    std::string caption;
    Line header;
    std::vector<Line> lines = {};
    /// The first so many columns are words, set to the left. The rest are figures.
    std::size_t word_columns = 1;
    /// The line and column of each best time.
    std::set<std::pair<std::size_t, std::size_t>> best = {};
};

/// The tables that the section has data for.
std::vector<Table> tables(const Section& section, Measure measure);

void write_text(std::ostream& out, const Summary& summary);
void write_markdown(std::ostream& out, const Summary& summary);
/// Tables for \input, which need the packages booktabs and graphicx.
void write_latex(std::ostream& out, const Summary& summary);
/// One row for each dataset and solver.
void write_csv(std::ostream& out, const Summary& summary);
/// One page, with its plots inside it. It has no script and loads nothing.
void write_html(std::ostream& out, const Summary& summary);

}  // namespace potentia::report
