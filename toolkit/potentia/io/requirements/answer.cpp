#include <potentia/io/requirements/answer.hpp>

#include <potentia/graph/detail/rounding.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/io/answers/answer.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

/// Stands in JSON for a unit cost that is not known.
constexpr int no_cost = -1;

template <class Solution, class Visit>
void each_bound(Solution& solution, Visit visit) {
    for (const auto& [side, bounds] :
         {std::pair(std::string("lower_"), &solution.lower), {"upper_", &solution.upper}}) {
        visit(side + "gross", bounds->gross);
        visit(side + "unit_costs", bounds->unit_costs);
        visit(side + "uses", bounds->uses);
    }
}

void write_where_used(TextWriter& out, const Input<requirements::Problem>& input,
                      const requirements::Solution& solution) {
    const requirements::Problem& problem = input.problem;
    out << "product,quantity" << end_header(input.origin);
    const std::vector<Number> uses = uses_above(problem, solution);
    for (Vertex item = 0; item < uses.size(); ++item) {
        if (uses[item] != 0) {
            out << csv_text(problem.graph.name(item)) << "," << uses[item]
                << end_row(input.origin, problem.graph, item);
        }
    }
}

/// What to buy, or with where_used the uses, one item to a line.
void write_plain(TextWriter& out, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution) {
    const auto write = [&](const std::vector<Number>& amounts) {
        for (Vertex item = 0; item < plain_count(input); ++item) {
            out << amounts[item] << "\n";
        }
    };
    if (input.problem.where_used) {
        write(uses_above(input.problem, solution));
    } else {
        write(solution.buy);
    }
}

void write_csv(TextWriter& out, const Input<requirements::Problem>& input,
               const requirements::Solution& solution) {
    const requirements::Problem& problem = input.problem;
    if (problem.where_used) {
        write_where_used(out, input, solution);
        return;
    }
    const bool has_prices = !problem.prices.empty();
    out << "item,gross,stock,make,buy" << (has_prices ? ",unit_cost,spend" : "")
        << end_header(input.origin);
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        const PlanRow row = plan_row(problem, solution, item);
        out << csv_text(problem.graph.name(item)) << "," << solution.gross[item] << "," << row.stock
            << "," << row.make << "," << solution.buy[item];
        if (has_prices) {
            const std::optional<Number>& cost = solution.unit_costs[item];
            out << "," << (cost ? cost->decimal() : "") << "," << row.spend;
        }
        out << end_row(input.origin, problem.graph, item);
    }
}

void write_json(TextWriter& out, const Input<requirements::Problem>& input,
                const requirements::Solution& solution) {
    JsonWriter json = write_header(out, "requirements", input.problem.graph, solution.variant);
    json.field("exact", !solution.residual);
    json.field("buy", solution.buy);
    json.field("gross", solution.gross);
    json.field("runs", solution.runs);
    if (!input.problem.prices.empty()) {
        json.field("unit_costs", spelt_costs(solution));
        json.field("spend", solution.spend);
    }
    if (input.problem.where_used) {
        json.field("uses", solution.uses);
    }
    if (solution.residual) {
        json.field("residual", *solution.residual);
    }
    if (!solution.worths.empty()) {
        json.field("components", solution.components);
        json.field("worths", solution.worths);
    }
    each_bound(solution, [&](const std::string& key, const std::vector<Number>& values) {
        if (!values.empty()) {
            json.field(key, values);
        }
    });
    json.close();
}

}  // namespace

Vertex plain_count(const Input<requirements::Problem>& input) {
    const bool ends_in_product =
        input.origin.format == InputFormat::plain && !input.problem.where_used;
    return input.problem.graph.vertex_count - (ends_in_product ? 1 : 0);
}

std::vector<Number> uses_above(const requirements::Problem& problem,
                               const requirements::Solution& solution) {
    std::vector<Number> uses = solution.uses;
    uses[*problem.where_used] -= 1;
    return uses;
}

PlanRow plan_row(const requirements::Problem& problem, const requirements::Solution& solution,
                 Vertex item) {
    PlanRow row{std::min(solution.gross[item], problem.on_hand(item)),
                solution.runs[item] * problem.yield(item)};
    if (!problem.prices.empty()) {
        row.spend = solution.buy[item] * problem.prices[item].value_or(0);
        // The product of a rounded amount would show digits that nothing proves.
        if (const auto& low = solution.lower.gross;
            !low.empty() && row.spend != 0 && low[item] != solution.upper.gross[item]) {
            row.spend = potentia::detail::rounded(
                (low[item] - problem.on_hand(item)) * *problem.prices[item], 12);
        }
    }
    return row;
}

std::vector<Number> spelt_costs(const requirements::Solution& solution) {
    std::vector<Number> costs;
    costs.reserve(solution.unit_costs.size());
    for (const std::optional<Number>& cost : solution.unit_costs) {
        costs.push_back(cost.value_or(no_cost));
    }
    return costs;
}

requirements::Solution read_json(const Source& source, const requirements::Problem& problem) {
    const JsonRecord json = read_header(source, "requirements", problem.graph);
    const auto require_both = [&](const std::string& key, bool is_asked,
                                  const std::string& option) {
        if (json.has(key) && !is_asked) {
            json.fail(
                say("its '{}' cannot be judged without {}; give that again", key, Setting{option}));
        }
        return is_asked;
    };
    requirements::Solution solution;
    solution.buy = json.numbers("buy");
    solution.gross = json.numbers("gross");
    solution.runs = json.numbers("runs");
    require_both("spend", !problem.prices.empty(), "prices");
    if (require_both("unit_costs", !problem.prices.empty(), "prices")) {
        for (const Number& cost : json.numbers("unit_costs")) {
            solution.unit_costs.push_back(cost == no_cost ? std::nullopt : std::optional(cost));
        }
        solution.spend = json.number("spend");
    }
    if (require_both("uses", problem.where_used.has_value(), "where_used")) {
        solution.uses = json.numbers("uses");
    }
    if (json.has("worths")) {
        solution.worths = json.numbers("worths");
        solution.components = json.indices("components");
    }
    // An answer that says that it is exact is held to that.
    if (json.has("residual") && !(json.has("exact") && json.truth("exact"))) {
        solution.residual = json.number("residual");
        each_bound(solution, [&](const std::string& key, std::vector<Number>& values) {
            values = json.has(key) ? json.numbers(key) : values;
        });
    }
    return solution;
}

}  // namespace potentia::io::detail

void potentia::io::write(std::ostream& out, OutputFormat format,
                         const Input<requirements::Problem>& input,
                         const requirements::Solution& solution) {
    using namespace detail;
    write_as(out, format, input, solution, write_plain, write_csv, write_json, draw);
}
