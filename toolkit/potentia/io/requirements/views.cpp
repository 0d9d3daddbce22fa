// The CSV answers to a bill: the plan, its orders, the uses of an item, and what can be built.

#include <potentia/graph/detail/rounding.hpp>
#include <potentia/io/answers/answer.hpp>
#include <potentia/io/requirements/answer.hpp>
#include <potentia/io/requirements/plan/dates.hpp>
#include <potentia/requirements/detail/check_orders.hpp>

#include <algorithm>
#include <numeric>

namespace potentia::io::detail {
namespace {

using requirements::Day;
using requirements::Problem;
using requirements::Solution;
using Only = PlanView::Rows;

/// A multiple of a rounded amount of the item would show digits that nothing proves.
Number proved_digits(const Solution& solution, Vertex item, const Number& value) {
    const bool is_exact =
        solution.lower.gross.empty() || solution.lower.gross[item] == solution.upper.gross[item];
    return is_exact || value == 0 ? value : potentia::detail::rounded(value, 12);
}

class Views {
public:
    Views(TextWriter& out, const Input<Problem>& input, const Solution& solution)
        : out_(out), problem_(input.problem), origin_(input.origin), solution_(solution) {}

    void write_totals() const {
        const bool has_prices = !problem_.prices.empty();
        out_ << "item,gross,stock,make,buy" << (has_prices ? ",unit_cost,spend" : "")
             << end_header(origin_);
        for (Vertex item = 0; item < problem_.graph.vertex_count; ++item) {
            const PlanRow row = plan_row(problem_, solution_, item);
            if (!is_shown(item, row.make)) {
                continue;
            }
            out_ << name(item) << "," << solution_.gross[item] << "," << row.stock << ","
                 << row.make << "," << solution_.buy[item];
            if (has_prices) {
                const std::optional<Number>& cost = solution_.unit_costs[item];
                out_ << "," << (cost ? cost->decimal() : "") << ","
                     << (row.spend ? row.spend->decimal() : "");
            }
            out_ << end_of(item);
        }
    }

    void write_where_used() const {
        out_ << "product,quantity" << end_header(origin_);
        const std::vector<Number> uses = uses_above(problem_, solution_);
        for (Vertex item = 0; item < uses.size(); ++item) {
            if (uses[item] != 0) {
                out_ << name(item) << "," << uses[item] << end_of(item);
            }
        }
    }

    /// Products come before their materials.
    void write_orders(std::optional<Day> start) const {
        out_ << "item,action,quantity,release,due" << (start ? ",late" : "") << end_header(origin_);
        std::vector<Vertex> items(problem_.graph.vertex_count);
        std::iota(items.begin(), items.end(), 0);
        if (!solution_.components.empty()) {
            std::ranges::sort(items, std::greater(),
                              [&](Vertex it) { return solution_.components[it]; });
        }
        std::map<Day, std::string> texts;
        const auto spelt = [&](Day day) -> const std::string& {
            std::string& text = texts[day];
            return text.empty() ? text = ',' + day_text(day, origin_.view.has_dates) : text;
        };
        for (const Vertex item : items) {
            const Number made = plan_row(problem_, solution_, item).make;
            if (!is_shown(item, made) || made + solution_.buy[item] == 0) {
                continue;
            }
            const std::string begin = name(item) + (made == 0 ? ",buy," : ",make,");
            const std::string end = end_of(item);
            for (const auto& [release, due, quantity] : solution_.orders[item]) {
                out_ << begin << quantity << spelt(release) << spelt(due)
                     << (!start             ? ""
                         : release < *start ? ",yes"
                                            : ",no")
                     << end;
            }
        }
    }

    void write_explanation(Vertex item) const {
        out_ << "product,runs,quantity,total\n";
        std::map<Vertex, Number> usage;
        for (ArcIndex arc = 0; arc < problem_.graph.arc_count(); ++arc) {
            if (problem_.graph.arcs[arc].from == item) {
                usage[problem_.graph.arcs[arc].to] += problem_.usage(arc);
            }
        }
        for (const auto& [product, quantity] : usage) {
            const Number& runs = solution_.runs[product];
            if (runs * quantity != 0) {
                out_ << name(product) << "," << runs << "," << quantity << ","
                     << proved_digits(solution_, product, runs * quantity) << "\n";
            }
        }
        if (const Number demand = problem_.total_demand()[item]; demand != 0) {
            out_ << "(demand),,," << demand << "\n";
        }
    }

    void write_buildable(Vertex item) const {
        out_ << "item,quantity,limited_by" << end_header(origin_) << name(item) << ","
             << solution_.buildable << "," << name(solution_.limited_by) << end_of(item);
    }

private:
    std::string name(Vertex item) const { return csv_text(problem_.graph.name(item)); }
    std::string end_of(Vertex item) const { return end_row(origin_, problem_.graph, item); }

    bool is_shown(Vertex item, const Number& made) const {
        const Only only = origin_.view.only;
        return only == Only::all || (only != Only::buy && made != 0) ||
               (only != Only::make && solution_.buy[item] != 0) ||
               (only == Only::needed && solution_.gross[item] != 0);
    }

    TextWriter& out_;
    const Problem& problem_;
    const Origin& origin_;
    const Solution& solution_;
};

}  // namespace

PlanRow plan_row(const Problem& problem, const Solution& solution, Vertex item) {
    const bool is_phantom = problem.rules_of(item).supply == requirements::Supply::phantom;
    PlanRow row{
        item == problem.can_build ? 0 : std::min(solution.gross[item], problem.on_hand(item)),
        is_phantom ? 0 : solution.runs[item] * problem.yield(item)};
    if (problem.prices.empty() || solution.buy[item] == 0) {
        return row;
    }
    row.spend = problem.prices[item];
    if (row.spend) {
        const Number bought =
            solution.lower.gross.empty()
                ? solution.buy[item]
                : requirements::detail::least_lot(
                      problem, item, false, solution.lower.gross[item] - problem.free_stock(item));
        row.spend = proved_digits(solution, item, bought * *row.spend);
    }
    return row;
}

bool has_own_rows(const Input<Problem>& input) {
    const PlanView& view = input.origin.view;
    return input.problem.can_build || view.explain || view.lists_orders || view.only != Only::all;
}

void write_plan(TextWriter& out, const Input<Problem>& input, const Solution& solution) {
    const Views views(out, input, solution);
    const Problem& problem = input.problem;
    if (problem.can_build) {
        views.write_buildable(*problem.can_build);
    } else if (problem.where_used) {
        views.write_where_used();
    } else if (input.origin.view.explain) {
        views.write_explanation(*input.origin.view.explain);
    } else if (problem.schedule && input.origin.view.lists_orders) {
        views.write_orders(problem.schedule->start);
    } else {
        views.write_totals();
    }
}

}  // namespace potentia::io::detail
