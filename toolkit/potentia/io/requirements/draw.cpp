#include <potentia/io/drawing/canvas.hpp>
#include <potentia/io/requirements/answer.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

/// Empty for an item that is not needed.
std::string totals(const requirements::Problem& problem, const requirements::Solution& solution,
                   Vertex item) {
    if (problem.where_used == item) {
        return "where used";
    }
    if (problem.where_used) {
        return solution.uses[item] == 0 ? "" : "takes " + solution.uses[item].decimal();
    }
    const PlanRow row = plan_row(problem, solution, item);
    std::string note;
    if (solution.buy[item] != 0) {
        note = "buy " + solution.buy[item].decimal();
    } else if (solution.runs[item] != 0) {
        note = row.make == 0 ? "phantom" : "make " + row.make.decimal();
    }
    if (row.stock != 0) {
        note += (note.empty() ? "" : ", ") + row.stock.decimal() + " from stock";
    }
    return note;
}

}  // namespace

std::string draw(OutputFormat format, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution) {
    const requirements::Problem& problem = input.problem;
    DotGraph dot = canvas(format, problem.graph, input.origin, "LR");
    if (!input.origin.dot) {
        add_labelled_edges(dot, problem.graph, problem.quantities, "quantity");
    }
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        if (const std::string note = totals(problem, solution, item); !note.empty()) {
            const bool stands_out =
                problem.where_used ? item == *problem.where_used : solution.buy[item] != 0;
            annotate(dot.nodes()[item], note);
            fill(dot.nodes()[item], stands_out ? "#ffe2a8" : "#cfe5fa");
        }
    }
    for (ArcIndex arc = 0; !input.origin.dot && arc < problem.graph.arc_count(); ++arc) {
        if (const Number yield = problem.yield(problem.graph.arcs[arc].to); yield != 1) {
            set_attribute(dot.edges()[arc], "label",
                          problem.quantities[arc].decimal() + " per " + yield.decimal());
            set_attribute(dot.edges()[arc], "yield", yield.str());
        }
    }
    return finish(format, dot);
}

}  // namespace potentia::io::detail
