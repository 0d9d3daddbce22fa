// Each group of equations is a map F from values to values: from gross needs to gross needs, from
// unit costs to unit costs, and from uses to uses. F never lowers a result when an argument rises,
// and once the loops are proved it has one fixed point, to which repeating it leads from anywhere.
// So F(x) = x proves x, and F(lower) >= lower with F(upper) <= upper puts the truth between the two
// (Collatz, "Functional Analysis and Numerical Mathematics", 1966).

#include <potentia/requirements/check.hpp>
#include <potentia/requirements/detail/check_orders.hpp>

#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/requirements/detail/loops.hpp>

#include <algorithm>

namespace potentia::requirements {
namespace {

using detail::Refusal;
using Numbers = std::vector<Number>;

class Checker {
public:
    Checker(const Problem& problem, const Solution& solution)
        : problem_(problem),
          solution_(solution),
          graph_(problem.graph),
          is_made_(detail::made_items(problem)) {
        require_size(solution.buy, "buy");
        require_size(solution.gross, "gross");
        require_size(solution.runs, "runs");
        require_size(solution.unit_costs, "unit_costs", !problem.prices.empty());
        require_size(solution.uses, "uses", problem.where_used.has_value());
        require_size(solution.orders, "orders", problem.schedule.has_value());
        // Without breaks these do not rest on the amounts. With them there is no loop, so the
        // amounts are proved exactly.
        for (Vertex item = 0; item < problem.prices.size(); ++item) {
            prices_.push_back(paid_for(problem, solution, item).price);
        }
    }

    void run() {
        if (!is_in_order()) {
            prove_loops();
        }
        prove_unknown_costs();
        if (problem_.schedule) {
            detail::check_orders(problem_, *problem_.schedule, is_made_, solution_.orders);
        }
        const bool is_exact = solution_.lower.gross.empty();
        // Values within error_limit() leave no equation further off than three times that.
        const Number least = is_exact ? 0 : 3 * error_limit();
        if (const Number stated = solution_.residual.value_or(0);
            stated < least || stated > residual_limit()) {
            refuse(none, text_of("stated residual is {}; it must be from {} to {}", stated, least,
                                 residual_limit()));
        }
        if (is_exact) {
            prove_equations();
        } else {
            prove_bounds();
        }
    }

private:
    /// `none` stands for the whole plan.
    [[noreturn]] void refuse(Vertex item, const std::string& reason) const {
        throw Refusal(item == none ? Flaw{"the " + reason}
                                   : Flaw{text_of("item {} {}", graph_.name(item), reason), item});
    }

    [[noreturn]] void refuse_value(Vertex item, const char* what, const Number& is,
                                   const Number& should) const {
        refuse(item, item == none
                         ? text_of("spend is {}, but what is bought costs {}", is, should)
                         : text_of("has {} {}, but its balance needs {}", what, is, should));
    }

    template <class Value>
    void require_size(const std::vector<Value>& values, const char* what,
                      bool is_asked = true) const {
        if (values.size() != (is_asked ? graph_.vertex_count : 0)) {
            throw Refusal({is_asked
                               ? text_of("{} needs one value for each of the {} items", what,
                                         graph_.vertex_count)
                               : text_of("there are {} that the problem does not ask for", what)});
        }
    }

    /// With a schedule, the total of the orders, which are proved on their own.
    Number lot(Vertex item, const Number& gross) const {
        if (!problem_.schedule) {
            return detail::least_lot(problem_, item, is_made_[item],
                                     gross - problem_.free_stock(item));
        }
        Number total;
        for (const Order& order : solution_.orders[item]) {
            total += order.quantity;
        }
        return total;
    }
    Number buy(Vertex item, const Number& gross) const {
        return is_made_[item] ? 0 : lot(item, gross);
    }
    Number runs(Vertex item, const Number& gross) const {
        return is_made_[item] ? lot(item, gross) / problem_.yield(item) : 0;
    }

    Numbers gross_from(const Numbers& runs) const {
        Numbers needed = problem_.total_demand();
        for (ArcIndex arc = 0; arc < graph_.arc_count(); ++arc) {
            // The ends of a large bill's arcs are all over memory.
            const Ends ahead = graph_.arcs[std::min(arc + 32, graph_.arc_count() - 1)];
            __builtin_prefetch(&needed[ahead.from]);
            __builtin_prefetch(&runs[ahead.to]);
            const auto [material, product] = graph_.arcs[arc];
            needed[material] += problem_.usage(arc) * runs[product];
            if (!problem_.fixed.empty() && runs[product].sign() > 0) {
                needed[material] += problem_.fixed[arc] *
                                    (problem_.schedule ? std::ssize(solution_.orders[product]) : 1);
            }
        }
        return needed;
    }

    /// By item, the value of the materials in one unit of it, of those that `counts`.
    template <class Counts>
    Numbers roll_up(const Numbers& values, Counts counts) const {
        Numbers sums(values.size());
        for (ArcIndex arc = 0; !values.empty() && arc < graph_.arc_count(); ++arc) {
            if (const auto [material, product] = graph_.arcs[arc];
                is_made_[product] && counts(material, product)) {
                sums[product] += problem_.usage(arc) * values[material];
            }
        }
        for (Vertex item = 0; item < sums.size(); ++item) {
            sums[item] /= problem_.yield(item);
        }
        return sums;
    }

    /// With 0 for a cost that is not known. No known cost rests on one that is not.
    Numbers given_costs() const {
        Numbers costs(solution_.unit_costs.size());
        std::ranges::transform(solution_.unit_costs, costs.begin(),
                               [](const auto& cost) { return cost.value_or(0); });
        return costs;
    }

    Numbers costs_from(const Numbers& costs) const {
        Numbers sums = roll_up(costs, [&](Vertex, Vertex product) {
            return solution_.unit_costs[product].has_value();
        });
        for (Vertex item = 0; item < sums.size(); ++item) {
            if (solution_.unit_costs[item]) {
                sums[item] +=
                    is_made_[item] ? problem_.rules_of(item).own_cost : prices_[item].value_or(0);
            }
        }
        return sums;
    }

    Numbers uses_from(const Numbers& uses) const {
        Numbers sums = roll_up(uses, [](Vertex, Vertex) { return true; });
        if (problem_.where_used) {
            sums[*problem_.where_used] += 1;
        }
        return sums;
    }

    Number spend_on(const Numbers& bought) const {
        Number spend;
        for (Vertex item = 0; item < problem_.prices.size(); ++item) {
            spend += problem_.rules_of(item).breaks.empty()
                         ? bought[item] * prices_[item].value_or(0)
                         : paid_for(problem_, solution_, item).total;
        }
        return spend;
    }

    const detail::Loops& loops() { return loops_ ? *loops_ : loops_.emplace(problem_); }

    /// True if the solution's components show at once that there is no loop.
    bool is_in_order() const {
        const std::vector<Vertex>& components = solution_.components;
        require_size(components, "components", !components.empty());
        bool is_strict = !components.empty();
        for (ArcIndex arc = 0; !components.empty() && arc < graph_.arc_count(); ++arc) {
            const auto [material, product] = graph_.arcs[arc];
            if (components[material] >= components[product] && is_made_[product]) {
                is_strict = false;
                if (components[material] > components[product] && problem_.quantities[arc] != 0) {
                    refuse(material, "is in a later component than " + graph_.name(product));
                }
            }
        }
        return is_strict;
    }

    /// Positive worths that every recipe increases bound the loops' spectral radius below 1.
    void prove_loops() {
        if (!problem_.allow_cycles || !problem_.is_proportional()) {
            const auto cycle = potentia::detail::find_cycle(
                graph_, [&](ArcIndex arc) { return is_made_[graph_.arcs[arc].to]; });
            if (!cycle.empty()) {
                refuse(graph_.arcs[cycle.front()].from,
                       "goes into itself, which this problem does not allow");
            }
        } else if (loops().lot_sized != none) {
            refuse(loops().lot_sized, "has a lot size, and goes into itself");
        } else if (loops().exist) {
            const Numbers& worths = solution_.worths;
            require_size(worths, "worths");
            const std::vector<Vertex>& components = loops().components;
            const Numbers used_up = roll_up(worths, [&](Vertex material, Vertex product) {
                return components[material] == components[product];
            });
            for (Vertex item = 0; item < graph_.vertex_count; ++item) {
                if (worths[item].sign() <= 0 || used_up[item] >= worths[item]) {
                    refuse(item, "is worth no more than the materials that it takes from its loop");
                }
            }
        }
    }

    /// A cost is unknown if and only if it rests on a price or an own cost that is.
    void prove_unknown_costs() {
        std::vector<bool> is_unknown(problem_.prices.size());
        for (Vertex item = 0; item < is_unknown.size(); ++item) {
            is_unknown[item] =
                is_made_[item] ? !problem_.rules_of(item).is_own_cost_known : !prices_[item];
        }
        if (std::ranges::count(is_unknown, true) > 0) {
            is_unknown = loops().above(is_unknown);
        }
        for (Vertex item = 0; item < is_unknown.size(); ++item) {
            if (is_unknown[item] == solution_.unit_costs[item].has_value()) {
                refuse(item,
                       is_unknown[item] ? "has a unit cost without prices" : "lacks its unit cost");
            }
        }
    }

    void prove_equations() const {
        const auto hold = [&](Vertex item, const char* what, const Number& is,
                              const Number& should) {
            if (is != should) {
                refuse_value(item, what, is, should);
            }
        };
        const Numbers needed = gross_from(solution_.runs);
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            hold(item, "gross", solution_.gross[item], needed[item]);
            hold(item, "runs", solution_.runs[item], runs(item, needed[item]));
            hold(item, "buy", solution_.buy[item], buy(item, needed[item]));
        }
        const Numbers costs = given_costs();
        const Numbers rolled = costs_from(costs);
        for (Vertex item = 0; item < costs.size(); ++item) {
            if (solution_.unit_costs[item]) {
                hold(item, "unit cost", costs[item], rolled[item]);
            }
        }
        hold(none, "spend", solution_.spend, spend_on(solution_.buy));
        const Numbers uses = uses_from(solution_.uses);
        for (Vertex item = 0; item < uses.size(); ++item) {
            hold(item, "uses", solution_.uses[item], uses[item]);
        }
    }

    struct Side {
        Numbers runs;
        Numbers buy;
    };

    /// `sense` is -1 for the lower bounds and 1 for the upper. Gives what follows from their gross.
    Side prove_side(const Bounds& bounds, int sense) const {
        require_size(bounds.gross, "a bound on gross");
        require_size(bounds.unit_costs, "bounds on unit_costs", !problem_.prices.empty());
        require_size(bounds.uses, "bounds on uses", problem_.where_used.has_value());
        Side side;
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            side.runs.push_back(runs(item, bounds.gross[item]));
            side.buy.push_back(buy(item, bounds.gross[item]));
        }
        const auto hold = [&](const Numbers& bound, const Numbers& worked, const char* what) {
            for (Vertex item = 0; item < bound.size(); ++item) {
                if ((worked[item] - bound[item]).sign() == sense) {
                    refuse(item, text_of("has a bound on its {} that its balance passes", what));
                }
            }
        };
        hold(bounds.gross, gross_from(side.runs), "gross");
        hold(bounds.unit_costs, costs_from(bounds.unit_costs), "unit cost");
        hold(bounds.uses, uses_from(bounds.uses), "uses");
        return side;
    }

    void prove_bounds() {
        const auto& [lower, upper] = std::tie(solution_.lower, solution_.upper);
        const Side low = prove_side(lower, -1);
        const Side high = prove_side(upper, 1);
        const auto hold = [&](Vertex item, const char* what, bool is_fed_by_loop, const Number& is,
                              const Number& least, const Number& most) {
            const Number room = is_fed_by_loop ? least * error_limit() : 0;
            if (abs(is - least) > room || abs(is - most) > room) {
                refuse_value(item, what, is, abs(is - least) > room ? least : most);
            }
        };
        const std::vector<bool> below = loops().below(loops().members);
        const std::vector<bool> above = loops().above(loops().members);
        bool feeds_spend = false;
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            hold(item, "gross", below[item], solution_.gross[item], lower.gross[item],
                 upper.gross[item]);
            hold(item, "runs", below[item], solution_.runs[item], low.runs[item], high.runs[item]);
            hold(item, "buy", below[item], solution_.buy[item], low.buy[item], high.buy[item]);
            feeds_spend = feeds_spend || (below[item] && high.buy[item] != 0);
            if (!problem_.prices.empty() && solution_.unit_costs[item]) {
                hold(item, "unit cost", above[item], *solution_.unit_costs[item],
                     lower.unit_costs[item], upper.unit_costs[item]);
            }
            if (problem_.where_used) {
                // What is shown of the item itself is its use beyond the one unit that it is.
                const Number own = item == problem_.where_used ? 1 : 0;
                hold(item, "uses", above[item], solution_.uses[item] - own, lower.uses[item] - own,
                     upper.uses[item] - own);
            }
        }
        hold(none, "spend", feeds_spend, solution_.spend, spend_on(low.buy), spend_on(high.buy));
    }

    const Problem& problem_;
    const Solution& solution_;
    const Digraph& graph_;
    std::vector<bool> is_made_;
    std::vector<std::optional<Number>> prices_;
    std::optional<detail::Loops> loops_;
};

/// What must be bought never falls as the demand rises, so two plans prove the most.
void prove_buildable(const Problem& problem, Vertex item, const Solution& solution) {
    const Number& count = solution.buildable;
    if (!count.is_integer() || count < 0 || solution.one_more.size() != 1) {
        throw Refusal({"what can be built needs a whole number, and a plan for one more"});
    }
    Problem trial = detail::building_trial(problem, item);
    trial.demand[item] = count;
    Checker(trial, solution).run();
    trial.demand[item] += 1;
    Checker(trial, solution.one_more[0]).run();
    const Numbers& lacking = solution.one_more[0].buy;
    if (std::ranges::any_of(solution.buy, &Number::sign)) {
        throw Refusal({text_of("the stock does not suffice to build {}", count), item});
    }
    if (solution.limited_by >= lacking.size() || lacking[solution.limited_by] == 0) {
        throw Refusal({text_of("the item that should limit it suffices for {}", count + 1), item});
    }
}

}  // namespace

Number residual_limit() {
    return Number(1) / 1'000'000'000;
}

Number error_limit() {
    static const Number limit = Number(1) / 100'000'000'000;
    return limit;
}

std::optional<Flaw> check(const Problem& problem, const Solution& solution) try {
    validate(problem);
    if (problem.can_build) {
        prove_buildable(problem, *problem.can_build, solution);
    } else {
        Checker(problem, solution).run();
    }
    return std::nullopt;
} catch (const Refusal& refusal) {
    return refusal.flaw;
}

}  // namespace potentia::requirements
