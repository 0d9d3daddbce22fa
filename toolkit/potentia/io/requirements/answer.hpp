#pragma once

#include <potentia/io/text/text_writer.hpp>
#include <potentia/io/write.hpp>

namespace potentia::io::detail {

/// How many items a plain answer lists: all, but for plain input not the last, which is the
/// product.
Vertex plain_count(const Input<requirements::Problem>& input);

/// By item: how much of the where_used item goes into one unit of it.
std::vector<Number> uses_above(const requirements::Problem& problem,
                               const requirements::Solution& solution);

/// The columns of an item's CSV row that are not in the solution as they stand.
struct PlanRow {
    /// Taken from stock, which may be less than is on hand.
    Number stock;
    Number make;
    /// Nothing if it is bought without a price.
    std::optional<Number> spend = 0;
};

PlanRow plan_row(const requirements::Problem& problem, const requirements::Solution& solution,
                 Vertex item);

/// Whether the CSV answer is something else than a row for each item: a plain answer is that too.
bool has_own_rows(const Input<requirements::Problem>& input);

/// The CSV answer, in any of its views.
void write_plan(TextWriter& out, const Input<requirements::Problem>& input,
                const requirements::Solution& solution);

/// The unit costs, with -1 for one that is not known.
std::vector<Number> spelt_costs(const requirements::Solution& solution);

/// The answer as a picture, in dot or svg. DOT input keeps its attributes.
std::string draw(OutputFormat format, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution);

struct PlanClaim {
    requirements::Solution solution;
    /// Why its flag 'exact' is at odds with its certificate; empty if it is not.
    std::string false_flag;
};

/// Reads a JSON answer of this or any earlier version. It proves nothing.
PlanClaim read_json(const Source& source, const Input<requirements::Problem>& input);

}  // namespace potentia::io::detail
