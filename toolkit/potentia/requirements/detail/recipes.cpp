#include <potentia/requirements/detail/recipes.hpp>

#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/detail/loops.hpp>

#include <algorithm>

namespace potentia::requirements::detail {
namespace {

Vertex first_bought(const Solution& plan) {
    const auto found = std::ranges::find_if(plan.buy, &Number::sign);
    return found == plan.buy.end() ? none : static_cast<Vertex>(found - plan.buy.begin());
}

/// The most units that any item's amount stands for, at its rate for one unit.
Number greatest_ratio(const std::vector<Number>& amounts, const std::vector<Number>& rates) {
    Number most;
    for (Vertex item = 0; item < amounts.size(); ++item) {
        if (amounts[item].sign() > 0 && rates[item].sign() > 0) {
            most = std::max(most, amounts[item] / rates[item]);
        }
    }
    return most;
}

}  // namespace

Recipes::Recipes(const Problem& problem) : problem_(problem), is_made_(made_items(problem)) {}

void Recipes::add_roll_ups(Solution& plan, const std::function<Amounts(Amounts)>& roll_up) const {
    Amounts costs(problem_.prices.size());
    for (Vertex item = 0; item < costs.size(); ++item) {
        const Paid paid = paid_for(problem_, plan, item);
        if (const Rules& rules = problem_.rules_of(item); !is_made_[item]) {
            costs[item] = paid.price;
        } else if (rules.is_own_cost_known) {
            costs[item] = rules.own_cost;
        }
        plan.spend += paid.total;
    }
    if (!costs.empty()) {
        plan.unit_costs = roll_up(std::move(costs));
    }
    if (problem_.where_used) {
        Amounts own(problem_.graph.vertex_count, Number());
        own[*problem_.where_used] = 1;
        for (std::optional<Number>& amount : roll_up(std::move(own))) {
            plan.uses.push_back(std::move(*amount));
        }
    }
}

std::vector<ArcIndex> Recipes::find_loop() const {
    return potentia::detail::find_cycle(
        problem_.graph, [&](ArcIndex arc) { return is_made_[problem_.graph.arcs[arc].to]; });
}

void Recipes::refuse_unwanted_loop() const {
    if (problem_.allow_cycles && problem_.is_proportional()) {
        return;
    }
    const std::vector<ArcIndex> loop = find_loop();
    if (loop.empty()) {
        return;
    }
    const std::string fault = "an item goes into itself, by the loop " +
                              potentia::detail::walk_name(problem_.graph, loop);
    if (problem_.schedule) {
        throw CycleError(say("{}; dates have no meaning in a loop, where each order would need an "
                             "earlier one; mend the bill, plan without dates, or buy an item of "
                             "the loop with {}",
                             fault, Setting{"stop_at"}),
                         loop);
    }
    if (!problem_.fixed.empty()) {
        throw CycleError(say("{}; a bill with fixed quantities can have no loop, which has no "
                             "number of orders; mend the bill, or buy an item of the loop with {}",
                             fault, Setting{"stop_at"}),
                         loop);
    }
    if (problem_.allow_cycles && !problem_.whole_batches) {
        throw CycleError(say("{}; a bill with price breaks can have no loop; choose one price for "
                             "each item with {}, or buy an item of the loop with {}",
                             fault, Setting{"rows"}, Setting{"stop_at"}),
                         loop);
    }
    if (problem_.allow_cycles) {
        throw CycleError(
            say("{}; whole batches have no meaning in a loop, where each rounding would raise the "
                "need that it rounds; leave out {}, or buy an item of the loop with {}",
                fault, Setting{"whole_batches"}, Setting{"stop_at"}),
            loop);
    }
    throw CycleError(
        say("{}; mend the bill, or give {} if the loop is meant", fault, Setting{"allow_cycles"}),
        loop);
}

// What must be bought never falls as the count rises, so each trial plan moves one end of the range
// that holds the answer. Without whole batches it is also convex and piecewise linear in the count,
// so secants from above reach the answer in a few trials, however many digits it has. If they are
// slow, every other trial doubles or halves, which bounds the trials by about 4 log2(answer).
Solution most_buildable(const Problem& problem, const Options& options, Vertex item,
                        Solution (&plan)(const Problem&, const Options&)) {
    Problem trial = building_trial(problem, item);
    std::int64_t trials = 0;
    const auto plan_for = [&](const Number& count) {
        ++trials;
        trial.demand[item] = count;
        return plan(trial, options);
    };
    std::vector<Number> stock = std::exchange(trial.stock, {});
    trial.fixed.clear();
    const Solution unit = plan_for(1);
    if (const Vertex bought = first_bought(unit); bought == none || bought == item) {
        throw Error(
            say("{} {}; give {} an item that is made of bought parts", problem.graph.name(item),
                bought != none          ? "is bought, not built"
                : problem.fixed.empty() ? "takes nothing that is bought, so there is no limit"
                                        : "takes at most fixed amounts of what is bought, so the "
                                          "stock covers any number or none",
                Setting{"can_build"}));
    }
    trial.stock = std::move(stock);
    trial.fixed = problem.fixed;

    Number enough = 0;
    Number too_many = 0;
    Solution solution;
    Solution lacking;
    std::vector<Number> slopes = unit.buy;
    Number guess = floor(greatest_ratio(trial.stock, unit.gross)) + 1;
    while (too_many != enough + 1) {
        constexpr std::int64_t free_guesses = 6;
        const Number doubled = 2 * enough + 1;
        const Number count = too_many == 0 ? std::max(guess, doubled)
                             : trials <= free_guesses || trials % 2 == 0
                                 ? std::clamp(guess, enough + 1, too_many - 1)
                                 : std::min(doubled, floor((enough + too_many) / 2));
        Solution tried = plan_for(count);
        if (first_bought(tried) == none) {
            enough = count;
            solution = std::move(tried);
            continue;
        }
        for (Vertex part = 0; part < lacking.buy.size(); ++part) {
            slopes[part] = (lacking.buy[part] - tried.buy[part]) / (too_many - count);
        }
        too_many = count;
        lacking = std::move(tried);
        // Rounded amounts must not carry a long step past the answer, where no slope is learnt.
        const Number excess = greatest_ratio(lacking.buy, slopes);
        guess = too_many - ceil(lacking.residual ? excess * (1 - residual_limit()) : excess);
    }
    if (enough == 0) {
        solution = plan_for(0);
    }
    solution.buildable = enough;
    solution.limited_by = first_bought(lacking);
    solution.one_more.push_back(std::move(lacking));
    solution.counters.push_back({"trials", trials});
    return solution;
}

}  // namespace potentia::requirements::detail
