// A plan's JSON, and what is said beside it.

#include <potentia/task/requirements/answer.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/io/text/dates.hpp>

#include <ranges>

namespace potentia::task {
namespace {

using Severity = io::Diagnostic::Severity;

/// The keys begin with `prefix`.
void plan_fields(io::Fields& fields, const std::string& prefix, requirements::Solution& plan) {
    fields.derived(prefix + "exact", [&] { return !plan.residual; });
    fields.list(prefix + "buy", plan.buy);
    fields.list(prefix + "gross", plan.gross);
    fields.list(prefix + "runs", plan.runs);
    fields.single(prefix + "residual", plan.residual);
    fields.list(prefix + "worths", plan.worths, io::Fields::optional);
    if (!plan.worths.empty()) {
        fields.list(prefix + "components", plan.components);
    }
    if (!plan.residual) {
        return;
    }
    for (const auto& [side, bounds] :
         {std::pair(prefix + "lower_", &plan.lower), {prefix + "upper_", &plan.upper}}) {
        fields.list(side + "gross", bounds->gross, io::Fields::optional);
        fields.list(side + "unit_costs", bounds->unit_costs, io::Fields::optional);
        fields.list(side + "uses", bounds->uses, io::Fields::optional);
    }
}

bool is_all_zero(const std::vector<Number>& values) {
    return std::ranges::none_of(values, &Number::sign);
}

/// "a, b, c": what `spell` makes of each item for which `holds`.
std::string list_items(const Digraph& graph, auto holds, auto spell) {
    std::vector<Vertex> items;
    std::ranges::copy_if(std::views::iota(Vertex{0}, graph.vertex_count), std::back_inserter(items),
                         holds);
    return listed(items, spell, 10);
}

}  // namespace

void RequirementsTask::each_field(io::Fields& fields, Solution& solution) const {
    fields.is_asked("recipe_runs", false, "cheapest");
    plan_fields(fields, "", solution);
    if (!input_.units.empty()) {
        fields.derived("units", [&] { return input_.units; });
    }
    const bool has_prices = !problem_.prices.empty();
    if (fields.is_asked("spend", has_prices, "prices") ||
        fields.is_asked("unit_costs", has_prices, "prices")) {
        fields.list("unit_costs", solution.unit_costs);
        fields.single("spend", solution.spend);
    }
    if (fields.is_asked("uses", problem_.where_used.has_value(), "where_used")) {
        fields.list("uses", solution.uses);
    }
    if (fields.is_asked("order_items", problem_.schedule.has_value(), "orders")) {
        order_fields(fields, solution);
    }
    if (fields.is_asked("buildable", problem_.can_build.has_value(), "can_build")) {
        fields.single("buildable", solution.buildable);
        fields.single("limited_by", solution.limited_by);
        solution.limited_by =
            solution.limited_by < graph().vertex_count ? solution.limited_by : none;
        solution.one_more.resize(1);
        plan_fields(fields, "next_", solution.one_more.front());
    }
}

/// The lists by item become flat lists, one for each member of an order.
void RequirementsTask::order_fields(io::Fields& fields, Solution& solution) const {
    struct Entry {
        Vertex item = none;
        requirements::Day release = 0;
        requirements::Day due = 0;
        Number quantity;
    };
    std::vector<Entry> entries;
    for (Vertex item = 0; item < solution.orders.size(); ++item) {
        for (const auto& [release, due, quantity] : solution.orders[item]) {
            entries.push_back({item, release, due, quantity});
        }
    }
    fields.list("order_items", entries, &Entry::item);
    fields.list("order_quantities", entries, &Entry::quantity);
    fields.list("order_releases", entries, &Entry::release);
    fields.list("order_dues", entries, &Entry::due);
    fields.derived("dated", [&] { return input_.view.has_dates; });
    solution.orders.resize(graph().vertex_count);
    for (const auto& [item, release, due, quantity] :
         std::span(entries).first(fields.is_reading() ? entries.size() : 0)) {
        if (item >= solution.orders.size() || std::max(release, due) > requirements::furthest_day ||
            std::min(release, due) < -requirements::furthest_day) {
            fields.fail("an order is for an item that the bill lacks, or on a day past the limit");
        }
        solution.orders[item].push_back({release, due, quantity});
    }
}

void RequirementsTask::describe(const Solution& solution, Answer& answer) const {
    if (solution.residual) {
        answer.remarks.push_back(
            {"leontief: what the large loops feed is rounded to 12 digits, and proved to within "
             "1e-11 of its value; all else is exact",
             Severity::note});
        answer.figures = {{"residual", text_of("{:g}", solution.residual->to_double())}};
    }
    if (!problem_.prices.empty()) {
        describe_spend(solution, answer);
    }
    if (problem_.schedule) {
        describe_orders(solution, answer);
    }
    if (problem_.can_build) {
        const std::vector<Number>& lacking = solution.one_more.front().buy;
        answer.remarks.push_back({say("one more would lack {}",
                                      list_items(
                                          graph(), [&](Vertex item) { return lacking[item] != 0; },
                                          [&](Vertex item) {
                                              return text_of("{} of {}", lacking[item],
                                                             graph().name(item));
                                          }))});
    }
    if (const auto item = problem_.where_used;
        item && solution.uses[*item] == 1 &&
        std::ranges::count_if(solution.uses, &Number::sign) == 1) {
        answer.remarks.push_back({say("no product takes any {}", graph().name(*item))});
    }
    const Vertex last = graph().vertex_count - 1;
    if (input_.may_buy_product && origin().format == io::InputFormat::plain &&
        solution.buy[last] != 0 && tabulate(solution).plain_omits > 0) {
        answer.remarks.push_back({say("buy {} of item {}, which a plain answer has no line for",
                                      solution.buy[last], graph().name(last))});
    }
}

void RequirementsTask::describe_spend(const Solution& solution, Answer& answer) const {
    const std::string unpriced = list_items(
        graph(),
        [&](Vertex item) {
            return solution.buy[item] != 0 && !paid_for(problem_, solution, item).price;
        },
        [&](Vertex item) {
            const auto& breaks = problem_.rules_of(item).breaks;
            return breaks.empty()
                       ? graph().name(item)
                       : text_of("less than {} of {}", breaks[0].from, graph().name(item));
        });
    if (!unpriced.empty()) {
        answer.remarks.push_back(
            {say("there is no price for {}, so the costs that rest on that are blank", unpriced),
             Severity::warning});
    }
    const std::string uncosted = list_items(
        graph(),
        [&](Vertex item) {
            return solution.runs[item] != 0 && !problem_.rules_of(item).is_own_cost_known;
        },
        [&](Vertex item) { return graph().name(item); });
    if (!uncosted.empty()) {
        answer.remarks.push_back(
            {say("there is no own cost for {}, so the costs that rest on that are blank", uncosted),
             Severity::warning});
    }
    if (!input_.are_costs_optional || !is_all_zero(solution.buy)) {
        answer.remarks.push_back({say("total spend: {}{}", solution.spend,
                                      unpriced.empty() ? "" : ", without what has no price")});
    }
}

void RequirementsTask::describe_orders(const Solution& solution, Answer& answer) const {
    const requirements::Schedule& schedule = *problem_.schedule;
    const std::string first = io::detail::day_text(schedule.first_day(), input_.view.has_dates);
    if (!is_all_zero(problem_.demand)) {
        answer.remarks.push_back({say("the demand that has no date is due on {}", first)});
    }
    const auto lacks_safety = [&](Vertex item) { return problem_.free_stock(item) < 0; };
    if (!schedule.start &&
        std::ranges::any_of(std::views::iota(Vertex{0}, graph().vertex_count), lacks_safety)) {
        answer.remarks.push_back(
            {say("safety stock is restored on {}, the first date in the files; {} sets another",
                 first, Setting{"start", "DATE"})});
    }
    std::size_t count = 0;
    std::size_t late = 0;
    for (Vertex item = 0; item < graph().vertex_count; ++item) {
        if (const auto& orders = solution.orders[item];
            solution.buy[item] + amount_made(problem_, solution, item) != 0) {
            count += orders.size();
            late += std::ranges::count_if(
                orders, [&](const auto& it) { return it.release < schedule.start; });
        }
    }
    answer.figures.emplace_back("orders", std::to_string(count));
    if (late > 0) {
        answer.remarks.push_back(
            {say("late: {} of {} orders should have been released before {}", late, count, first)});
    }
}

/// A rounded solution is compared with the truth by its own bounds.
std::optional<Vertex> RequirementsTask::first_difference(const Answer& a, const Answer& b) const {
    const Solution& one = solution_of(a);
    const Solution& other = solution_of(b);
    if (one.buildable != other.buildable) {
        return problem_.can_build;
    }
    const auto place = std::ranges::mismatch(one.buy, other.buy).in1;
    return one.residual || other.residual || place == one.buy.end()
               ? std::nullopt
               : std::optional(static_cast<Vertex>(place - one.buy.begin()));
}

PlainCopy RequirementsTask::as_plain() const {
    // This binds every member, so that a new one does not compile until it is dealt with.
    const auto& [graph, quantities, demand, yields, scrap, stock, stop_at, prices, where_used,
                 whole_batches, allow_cycles, rules, schedule, can_build, fixed] = problem_;
    requirements::solve(problem_);
    const auto product = static_cast<Vertex>(std::ranges::find(demand, 1) - demand.begin());
    const Vertex last = graph.vertex_count - 1;
    PlainCopy copy{{graph, quantities}};
    const bool has_yields = std::ranges::count(yields, 1) != std::ssize(yields);
    if (has_yields || !is_all_zero(scrap) || !fixed.empty()) {
        copy.obstacle = has_yields ? "yields" : fixed.empty() ? "scrap" : "fixed quantities";
    } else if (!is_all_zero(stock) || !stop_at.empty() || !prices.empty() || where_used ||
               whole_batches || allow_cycles || !rules.empty() || schedule || can_build) {
        copy.obstacle = "the options of a plan";
    } else if (product > last || std::ranges::count(demand, 0) != last) {
        copy.obstacle = "a demand other than one unit of one product";
    }
    const auto swapped = [&](Vertex item) {
        return item == product ? last : item == last ? product : item;
    };
    for (Ends& arc : copy.instance.graph.arcs) {
        arc = copy.obstacle.empty() ? Ends{swapped(arc.from), swapped(arc.to)} : arc;
    }
    return copy;
}

}  // namespace potentia::task
