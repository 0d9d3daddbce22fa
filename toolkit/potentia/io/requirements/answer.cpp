#include <potentia/io/requirements/answer.hpp>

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

/// What to buy, or with where_used the uses, one item to a line.
void write_plain(TextWriter& out, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution) {
    const auto write = [&](const std::vector<Number>& amounts) {
        for (Vertex item = 0; item < plain_count(input); ++item) {
            out << amounts[item] << "\n";
        }
    };
    if (has_own_rows(input)) {
        write_plan(out, input, solution);
    } else if (input.problem.where_used) {
        write(uses_above(input.problem, solution));
    } else {
        write(solution.buy);
    }
}

/// A list by item as flat lists, one for each member.
void write_orders(JsonWriter& json, const Input<requirements::Problem>& input,
                  const requirements::Solution& solution) {
    std::vector<Vertex> items;
    std::vector<Number> quantities;
    std::vector<requirements::Day> releases;
    std::vector<requirements::Day> dues;
    for (Vertex item = 0; item < solution.orders.size(); ++item) {
        for (const auto& [release, due, quantity] : solution.orders[item]) {
            items.push_back(item);
            quantities.push_back(quantity);
            releases.push_back(release);
            dues.push_back(due);
        }
    }
    json.field("order_items", items);
    json.field("order_quantities", quantities);
    json.field("order_releases", releases);
    json.field("order_dues", dues);
    json.field("dated", input.origin.view.has_dates);
}

/// The keys begin with `prefix`.
void write_fields(JsonWriter& json, const std::string& prefix,
                  const Input<requirements::Problem>& input,
                  const requirements::Solution& solution) {
    json.field(prefix + "exact", !solution.residual);
    json.field(prefix + "buy", solution.buy);
    json.field(prefix + "gross", solution.gross);
    json.field(prefix + "runs", solution.runs);
    if (!input.problem.prices.empty()) {
        json.field("unit_costs", spelt_costs(solution));
        json.field("spend", solution.spend);
    }
    if (input.problem.where_used) {
        json.field("uses", solution.uses);
    }
    if (solution.residual) {
        json.field(prefix + "residual", *solution.residual);
    }
    if (!solution.worths.empty()) {
        json.field(prefix + "components", solution.components);
        json.field(prefix + "worths", solution.worths);
    }
    each_bound(solution, [&](const std::string& key, const std::vector<Number>& values) {
        if (!values.empty()) {
            json.field(prefix + key, values);
        }
    });
}

requirements::Solution read_fields(const JsonRecord& json, const std::string& prefix) {
    requirements::Solution solution;
    solution.buy = json.numbers(prefix + "buy");
    solution.gross = json.numbers(prefix + "gross");
    solution.runs = json.numbers(prefix + "runs");
    if (json.has(prefix + "worths")) {
        solution.worths = json.numbers(prefix + "worths");
        solution.components = json.indices(prefix + "components");
    }
    // An answer that says that it is exact is held to that.
    if (json.has(prefix + "residual") &&
        !(json.has(prefix + "exact") && json.truth(prefix + "exact"))) {
        solution.residual = json.number(prefix + "residual");
        each_bound(solution, [&](const std::string& key, std::vector<Number>& values) {
            values = json.has(prefix + key) ? json.numbers(prefix + key) : values;
        });
    }
    return solution;
}

std::string false_flag(const JsonRecord& json) {
    for (const std::string prefix : {"", "next_"}) {
        const bool is_rounded = json.has(prefix + "residual");
        if (json.has(prefix + "exact") && json.truth(prefix + "exact") == is_rounded) {
            return text_of("'{}exact' is {}, but the certificate is that of {} answer", prefix,
                           is_rounded ? "true" : "false", is_rounded ? "a rounded" : "an exact");
        }
    }
    return {};
}

std::vector<std::vector<requirements::Order>> read_orders(
    const JsonRecord& json, const Input<requirements::Problem>& input) {
    const std::vector<Vertex> items = json.indices("order_items");
    const std::vector<Number> quantities = json.numbers("order_quantities");
    const std::vector<Number> releases = json.numbers("order_releases");
    const std::vector<Number> dues = json.numbers("order_dues");
    if (std::minmax({quantities.size(), releases.size(), dues.size()}) !=
        std::pair(items.size(), items.size())) {
        json.fail("its lists of orders differ in length");
    }
    if (json.has("dated") && json.truth("dated") != input.origin.view.has_dates) {
        json.fail("it has dates where the plan has periods, or the other way round");
    }
    const auto day = [&](const Number& number) {
        if (!number.is_integer() || abs(number) > requirements::furthest_day) {
            json.fail(say("{} is no day", number));
        }
        return static_cast<requirements::Day>(number.to_int64().value_or(0));
    };
    std::vector<std::vector<requirements::Order>> orders(input.problem.graph.vertex_count);
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (items[at] >= orders.size()) {
            json.fail("an order is for an item that the bill lacks");
        }
        orders[items[at]].push_back({day(releases[at]), day(dues[at]), quantities[at]});
    }
    return orders;
}

}  // namespace

void write_json(JsonWriter& json, const Input<requirements::Problem>& input,
                const requirements::Solution& solution) {
    write_header(json, "requirements", input.problem.graph, solution.variant);
    write_fields(json, "", input, solution);
    if (input.problem.schedule) {
        write_orders(json, input, solution);
    }
    if (input.problem.can_build) {
        json.field("buildable", solution.buildable);
        json.field("limited_by", solution.limited_by);
        write_fields(json, "next_", input, solution.one_more.front());
    }
}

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

std::vector<Number> spelt_costs(const requirements::Solution& solution) {
    std::vector<Number> costs;
    costs.reserve(solution.unit_costs.size());
    for (const std::optional<Number>& cost : solution.unit_costs) {
        costs.push_back(cost.value_or(no_cost));
    }
    return costs;
}

PlanClaim read_json(const Source& source, const Input<requirements::Problem>& input) {
    const requirements::Problem& problem = input.problem;
    const JsonRecord json = read_header(source, "requirements", problem.graph);
    const auto require_both = [&](const std::string& key, bool is_asked,
                                  const std::string& option) {
        if (json.has(key) && !is_asked) {
            json.fail(
                say("its '{}' cannot be judged without {}; give that again", key, Setting{option}));
        }
        return is_asked;
    };
    requirements::Solution solution = read_fields(json, "");
    require_both("spend", !problem.prices.empty(), "prices");
    if (require_both("unit_costs", !problem.prices.empty(), "prices") &&
        (json.has("unit_costs") || json.has("spend") || !input.origin.view.are_costs_optional)) {
        for (const Number& cost : json.numbers("unit_costs")) {
            solution.unit_costs.push_back(cost == no_cost ? std::nullopt : std::optional(cost));
        }
        solution.spend = json.number("spend");
    }
    if (require_both("uses", problem.where_used.has_value(), "where_used")) {
        solution.uses = json.numbers("uses");
    }
    if (require_both("order_items", problem.schedule.has_value(), "orders")) {
        solution.orders = read_orders(json, input);
    }
    if (require_both("buildable", problem.can_build.has_value(), "can_build")) {
        solution.buildable = json.number("buildable");
        const Number limit = json.number("limited_by");
        const bool is_item = limit.is_integer() && limit >= 0 && limit < problem.graph.vertex_count;
        solution.limited_by = is_item ? static_cast<Vertex>(limit.to_int64().value_or(0)) : none;
        solution.one_more = {read_fields(json, "next_")};
    }
    return {std::move(solution), false_flag(json)};
}

}  // namespace potentia::io::detail

void potentia::io::write(std::ostream& out, OutputFormat format,
                         const Input<requirements::Problem>& input,
                         const requirements::Solution& solution) {
    using namespace detail;
    write_as(out, format, input, solution, write_plain, write_plan, draw);
}
