#include <potentia/requirements/problem.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/error.hpp>

#include <algorithm>

namespace potentia::requirements {
namespace {

void validate_item(const Digraph& graph, Vertex item, const std::string& what) {
    if (item >= graph.vertex_count) {
        throw Error(what + " names item " + std::to_string(item) + ", which is not in the graph");
    }
}

void validate_rules(const Problem& problem) {
    potentia::detail::validate_count(problem.rules.size(), problem.graph.vertex_count, "rules",
                                     /*is_optional=*/true);
    for (Vertex item = 0; item < problem.rules.size(); ++item) {
        const auto& [supply, safety, minimum, multiple, own_cost, lead_time, piece, counts_all_days,
                     breaks, is_own_cost_known] = problem.rules[item];
        if (safety < 0 || minimum < 0 || multiple < 0 || own_cost < 0 || piece < 0 ||
            lead_time < 0 || lead_time > furthest_day) {
            throw Error(say("a rule for {} is negative, or its lead time is more than {}",
                            problem.graph.name(item), furthest_day));
        }
        for (std::size_t at = 0; at < breaks.size(); ++at) {
            if (problem.prices.empty() || breaks[at].price < 0 ||
                breaks[at].from <= (at == 0 ? 0 : breaks[at - 1].from)) {
                throw Error(
                    say("the price breaks of {} need prices, none of them negative, and rising "
                        "quantities above 0",
                        problem.graph.name(item)));
            }
        }
        if (supply == Supply::phantom && safety + minimum + multiple + piece + lead_time != 0) {
            throw Error(
                say("{} is a phantom, so it can have no safety stock, lot size or lead time",
                    problem.graph.name(item)));
        }
    }
}

void validate_schedule(const Digraph& graph, const Schedule& schedule) {
    const auto validate_day = [](Day day) {
        if (day < -furthest_day || day > furthest_day) {
            throw LimitError(say("day {} is past the limit of {}", day, furthest_day));
        }
    };
    validate_day(schedule.start.value_or(0));
    for (const auto* list : {&schedule.demand, &schedule.receipts}) {
        for (const auto& [item, day, quantity] : *list) {
            validate_item(graph, item, "the schedule");
            validate_day(day);
            if (quantity < 0) {
                throw Error(say("the schedule has a negative quantity of {}", graph.name(item)));
            }
        }
    }
}

}  // namespace

const Rules Problem::no_rules;

Day Schedule::first_day() const {
    std::optional<Day> first;
    for (const auto* list : {&demand, &receipts}) {
        for (const Dated& entry : *list) {
            first = std::min(first.value_or(entry.day), entry.day);
        }
    }
    return start.value_or(first.value_or(0));
}

std::vector<Number> Problem::total_demand() const {
    std::vector<Number> total = demand;
    if (schedule) {
        for (const Dated& need : schedule->demand) {
            total[need.item] += need.quantity;
        }
    }
    return total;
}

Day Problem::release(Vertex item, Day due) const {
    const Rules& own = rules_of(item);
    const Day working_days = own.counts_all_days ? 0 : own.lead_time;
    const std::int64_t last = std::int64_t{due} - own.lead_time + working_days;
    const std::int64_t day =
        schedule ? schedule->calendar.working_day_before(last, working_days) : last - working_days;
    if (day < -furthest_day) {
        throw LimitError(say("the lead times reach back past day -{}", furthest_day));
    }
    return static_cast<Day>(day);
}

std::optional<Number> Problem::price(Vertex item, const Number& quantity) const {
    const std::vector<PriceBreak>& breaks = rules_of(item).breaks;
    const auto next = std::ranges::upper_bound(breaks, quantity, {}, &PriceBreak::from);
    return next != breaks.begin() ? next[-1].price : prices.empty() ? std::nullopt : prices[item];
}

bool Problem::has_price_breaks() const {
    return std::ranges::any_of(rules, [](const Rules& it) { return !it.breaks.empty(); });
}

Number Problem::batch_step(Vertex item) const {
    const Rules& own = rules_of(item);
    if (own.multiple == 0) {
        return own.supply == Supply::phantom ? 0 : yield(item);
    }
    return own.multiple * yield(item) / gcd(own.multiple, yield(item));
}

Number Problem::usage_with_scrap(ArcIndex arc) const {
    return quantities[arc] * (100 + scrap[arc]) / 100;
}

void validate(const Problem& problem) {
    const Digraph& graph = problem.graph;
    potentia::detail::validate(graph);
    potentia::detail::validate_by_arc(graph, problem.quantities, "quantity");
    potentia::detail::validate_by_vertex(graph, problem.demand, "demand");
    potentia::detail::validate_by_vertex(graph, problem.yields, "yield", /*is_optional=*/true);
    for (Vertex item = 0; item < problem.yields.size(); ++item) {
        if (problem.yields[item] == 0) {
            throw Error("the yield of " + graph.name(item) + " is 0; a run must make something");
        }
    }
    potentia::detail::validate_by_arc(graph, problem.scrap, "scrap", /*is_optional=*/true);
    potentia::detail::validate_by_arc(graph, problem.fixed, "fixed quantity", /*is_optional=*/true);
    potentia::detail::validate_by_vertex(graph, problem.stock, "stock", /*is_optional=*/true);
    std::vector<Number> prices(problem.prices.size());
    std::ranges::transform(problem.prices, prices.begin(), [](auto& it) { return it.value_or(0); });
    potentia::detail::validate_by_vertex(graph, prices, "price", /*is_optional=*/true);
    for (const Vertex item : problem.stop_at) {
        validate_item(graph, item, "stop_at");
    }
    if (problem.where_used) {
        validate_item(graph, *problem.where_used, "where_used");
    }
    validate_rules(problem);
    if (problem.schedule) {
        validate_schedule(graph, *problem.schedule);
    }
    if (problem.can_build) {
        validate_item(graph, *problem.can_build, "can_build");
        if (problem.schedule || problem.where_used || !problem.prices.empty()) {
            throw Error("can_build goes with no schedule, where_used or prices");
        }
    }
}

}  // namespace potentia::requirements
