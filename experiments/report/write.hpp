#pragma once

#include <report/summary.hpp>

#include <iosfwd>

namespace potentia::report {

void write_text(std::ostream& out, const Summary& summary);
void write_markdown(std::ostream& out, const Summary& summary);
/// One row for each dataset and solver.
void write_csv(std::ostream& out, const Summary& summary);
/// One page, with its plots inside it. It has no script and loads nothing.
void write_html(std::ostream& out, const Summary& summary);

}  // namespace potentia::report
