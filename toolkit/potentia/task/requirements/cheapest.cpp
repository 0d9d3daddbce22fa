// From a bill to its choice of recipes, and that choice's answer.

#include <potentia/task/requirements/cheapest.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/recipes/solve.hpp>
#include <potentia/task/requirements/answer.hpp>

namespace potentia::io {

template <>
struct Input<recipes::Problem> {
    recipes::Problem problem;
    Origin origin;
    PlanView::Rows only = PlanView::Rows::all;
    bool lists_recipes = false;
    std::vector<std::string> units = {};
    std::vector<std::string> descriptions = {};
    std::vector<std::string> suppliers = {};
};

}  // namespace potentia::io

namespace potentia::task {
namespace {

using recipes::Recipe;

std::vector<Recipe> recipe_of_each_product(const requirements::Problem& bill) {
    std::vector<Recipe> all(bill.graph.vertex_count);
    for (ArcIndex arc = 0; arc < bill.graph.arc_count(); ++arc) {
        const auto [material, product] = bill.graph.arcs[arc];
        all[product].inputs.push_back({material, bill.usage(arc)});
    }
    for (Vertex item = 0; item < all.size(); ++item) {
        const requirements::Rules& rules = bill.rules_of(item);
        if (!all[item].inputs.empty() ||
            (rules.supply == requirements::Supply::make && rules.is_own_cost_known)) {
            all[item].name = bill.graph.name(item);
            all[item].outputs = {{item, bill.yield(item)}};
        }
    }
    std::erase_if(all, [](const Recipe& it) { return it.outputs.empty(); });
    return all;
}

/// An item's source rules out its price, or the recipes that make only such items.
recipes::Problem choice_in(const requirements::Problem& bill, std::vector<Recipe> named) {
    using requirements::Supply;
    const Vertex size = bill.graph.vertex_count;
    recipes::Problem choice{bill.graph,
                            named.empty() ? recipe_of_each_product(bill) : std::move(named),
                            bill.demand, bill.prices, bill.stock};
    choice.prices.resize(size);
    std::vector<bool> is_stop(size);
    for (const Vertex item : bill.stop_at) {
        is_stop[item] = true;
    }
    std::vector<bool> is_only_bought = is_stop;
    for (Vertex item = 0; item < size; ++item) {
        const requirements::Rules& rules = bill.rules_of(item);
        choice.safety_stock.push_back(rules.safety_stock);
        // The item can be bought, though its breaks will be refused if that is a choice.
        choice.prices[item] = rules.breaks.empty() ? choice.prices[item] : rules.breaks[0].price;
        if (rules.supply == Supply::buy) {
            is_only_bought[item] = true;
        } else if (rules.supply != Supply::by_recipe && !is_only_bought[item]) {
            choice.prices[item].reset();
        }
    }
    std::erase_if(choice.recipes, [&](const Recipe& recipe) {
        return std::ranges::any_of(recipe.outputs, [&](auto& it) { return is_stop[it.item]; }) ||
               (!recipe.outputs.empty() && std::ranges::all_of(recipe.outputs, [&](auto& it) {
                   return is_only_bought[it.item];
               }));
    });
    for (Recipe& recipe : choice.recipes) {
        for (const auto& [item, quantity] : recipe.outputs) {
            recipe.cost += quantity * bill.rules_of(item).own_cost;
        }
    }
    return choice;
}

/// Each item has one source at most, and each recipe one output that is wanted.
bool leaves_no_choice(const recipes::Problem& choice, std::vector<Number> wanted) {
    for (const Recipe& recipe : choice.recipes) {
        std::ranges::for_each(recipe.inputs, [&](auto& it) { wanted[it.item] = 1; });
    }
    std::vector<bool> is_made(choice.graph.vertex_count);
    return std::ranges::all_of(choice.recipes, [&](const Recipe& recipe) {
        std::vector<recipes::Amount> outputs = recipe.outputs;
        std::erase_if(outputs,
                      [&](auto& it) { return recipe.outputs.size() > 1 && wanted[it.item] == 0; });
        const Vertex item = outputs.size() == 1 ? outputs[0].item : none;
        if (item == none || is_made[item] || choice.prices[item]) {
            return false;
        }
        is_made[item] = true;
        return true;
    });
}

/// What the bill has that is not linear, if anything.
std::optional<Message> lots_or_dates(const requirements::Problem& bill) {
    if (bill.schedule) {
        return say("dates, as with {}, {} or {},", Setting{"orders"}, Setting{"start"},
                   Setting{"receipts"});
    }
    if (bill.whole_batches) {
        return say("{}", Setting{"whole_batches"});
    }
    if (std::ranges::any_of(bill.fixed, &Number::sign)) {
        return Message("a fixed quantity");
    }
    if (bill.has_price_breaks()) {
        return Message("price breaks");
    }
    for (Vertex item = 0; item < bill.rules.size(); ++item) {
        if (const auto& rules = bill.rules[item]; rules.minimum_order + rules.multiple != 0) {
            return say("the {} of {}", rules.multiple == 0 ? "minimum order" : "multiple",
                       bill.graph.name(item));
        }
    }
    return std::nullopt;
}

class CheapestTask : public TaskOf<recipes::Problem, recipes::Solution> {
public:
    explicit CheapestTask(const Input& input) : TaskOf("requirements", input, recipes::variants()) {
        names_.vertex_count = static_cast<Vertex>(problem_.recipes.size());
        for (const Recipe& recipe : problem_.recipes) {
            names_.names.push_back(recipe.name);
        }
    }

private:
    using Use = io::AnswerColumn::Use;
    using Status = io::Verdict::Status;

    /// By item.
    struct Flows {
        std::vector<Number> gross;
        std::vector<Number> make;
        std::vector<Number> stock = {};
        std::vector<Number> surplus = {};
        std::vector<Number> spend = {};
    };

    Flows flows_of(const Solution& plan) const {
        Flows flows{totals(problem_, plan.runs, &Recipe::inputs),
                    totals(problem_, plan.runs, &Recipe::outputs)};
        for (Vertex item = 0; item < graph().vertex_count; ++item) {
            const Number net = flows.make[item] + plan.buy[item] - flows.gross[item];
            flows.gross[item] += problem_.demand[item];
            flows.stock.push_back(
                problem_.stock.empty() ? 0 : std::min(problem_.stock[item], flows.gross[item]));
            flows.surplus.push_back(std::max(Number(), net - problem_.most(item)));
            // A by-product is used ahead of the stock.
            flows.stock.back() =
                std::min(flows.stock.back(), std::max(Number(), problem_.most(item) - net) +
                                                 problem_.safety_stock[item]);
            flows.spend.push_back(plan.buy[item] * problem_.prices[item].value_or(0));
        }
        return flows;
    }

    std::vector<Number> reduced_costs(const Solution& plan) const {
        std::vector<Number> costs;
        costs.reserve(problem_.recipes.size());
        for (const Recipe& recipe : problem_.recipes) {
            costs.push_back(recipe.cost - value_added(recipe, plan.unit_costs));
        }
        return costs;
    }

    Number spend_of(const Solution& plan) const {
        return cost_of(problem_, {.runs = std::vector<Number>(plan.runs.size()), .buy = plan.buy});
    }

    void complete(Solution& proved) const override {
        if (!proved.has_plan) {
            throw ConflictError(origin().file, 0, why_no_plan(problem_, proved));
        }
    }

    void each_field(io::Fields& fields, Solution& plan) const override {
        const Flows flows = fields.is_reading() ? Flows() : flows_of(plan);
        fields.derived("exact", [] { return true; });
        fields.single("cost", plan.cost);
        fields.derived("spend", [&] { return spend_of(plan); });
        fields.list("buy", plan.buy);
        fields.derived("gross", [&] { return flows.gross; });
        fields.derived("make", [&] { return flows.make; });
        fields.derived("surplus", [&] { return flows.surplus; });
        fields.list("unit_costs", plan.unit_costs);
        fields.derived("recipes", [&] { return names_.names; });
        fields.list("recipe_runs", plan.runs);
        fields.derived("reduced_costs", [&] { return reduced_costs(plan); });
        if (!input_.units.empty()) {
            fields.derived("units", [&] { return input_.units; });
        }
    }

    void describe(const Solution& plan, Answer& answer) const override {
        answer.figures = {{"cost", plan.cost.decimal()}};
        std::vector<bool> has_source(graph().vertex_count);
        for (const Recipe& recipe : problem_.recipes) {
            std::ranges::for_each(recipe.outputs, [&](auto& it) { has_source[it.item] = true; });
        }
        std::set<Vertex> lacking;
        for (const Recipe& recipe : problem_.recipes) {
            for (const auto& [item, quantity] : recipe.inputs) {
                if (!has_source[item] && !problem_.prices[item] &&
                    (problem_.stock.empty() || problem_.stock[item] == 0)) {
                    lacking.insert(item);
                }
            }
        }
        if (!lacking.empty()) {
            answer.remarks.push_back(
                {say("no recipe runs that takes what has no price, recipe or stock: {}",
                     listed(
                         lacking, [&](Vertex it) { return graph().name(it); }, 10)),
                 io::Diagnostic::Severity::note});
        }
        const Number spend = spend_of(plan);
        answer.remarks.push_back(
            {say("least cost: {}{}", plan.cost.decimal(),
                 spend == plan.cost ? "" : ", of which " + spend.decimal() + " is spent")});
    }

    io::AnswerTable by_recipe(const Solution& plan) const {
        io::AnswerTable table = io::AnswerTable::by_vertex(
            names_, {{"runs", io::cells_of(plan.runs), Use::answer},
                     {"reduced_cost", io::cells_of(reduced_costs(plan))}});
        table.columns.front().header = "recipe";
        return table;
    }

    io::AnswerTable by_item(const Solution& plan) const {
        Flows flows = flows_of(plan);
        io::AnswerTable table = io::AnswerTable::by_vertex(
            graph(), {{"gross", io::cells_of(std::move(flows.gross))},
                      {"stock", io::cells_of(std::move(flows.stock))},
                      {"make", io::cells_of(std::move(flows.make))},
                      {"buy", io::cells_of(plan.buy), Use::answer},
                      {"surplus", io::cells_of(std::move(flows.surplus))},
                      {"unit_cost", io::cells_of(plan.unit_costs)},
                      {"spend", io::cells_of(std::move(flows.spend))}});
        table.columns.front().header = "item";
        for (const auto& [header, cells] : {std::pair("unit", &input_.units),
                                            {"description", &input_.descriptions},
                                            {"supplier", &input_.suppliers}}) {
            if (!cells->empty()) {
                table.add_text(header, io::cells_of(*cells),
                               cells == &input_.units ? Use::extra : Use::comment);
            }
        }
        return table;
    }

    io::AnswerTable tabulate(const Solution& plan) const override {
        using Rows = io::PlanView::Rows;
        if (input_.lists_recipes) {
            // Its rows are not the graph's vertices.
            io::AnswerTable table = by_recipe(plan);
            table.columns.front() = {"recipe", io::cells_of(names_.names), Use::key,
                                     io::AnswerColumn::Type::text};
            return {std::move(table.columns), table.size};
        }
        const Rows only = input_.only;
        if (only == Rows::all) {
            return by_item(plan);
        }
        const Flows flows = flows_of(plan);
        std::vector<Vertex> items;
        for (Vertex item = 0; item < graph().vertex_count; ++item) {
            if ((only != Rows::buy && flows.make[item] != 0) ||
                (only != Rows::make && plan.buy[item] != 0) ||
                (only == Rows::needed && flows.gross[item] != 0)) {
                items.push_back(item);
            }
        }
        return rows_of(by_item(plan), std::move(items));
    }

    io::Verdict compared(const Number& cost, const Number& least, const char* what) const {
        return {cost == least ? Status::correct : Status::suboptimal,
                cost == least ? text_of("its {} are those of another cheapest plan; no other "
                                        "column is judged",
                                        what)
                              : text_of("its {} meet the demand, but cost {}, and the least is {}",
                                        what, cost.decimal(), least.decimal()),
                cost, least};
    }

    io::Verdict judge(const Solution& claim) const override {
        io::require_flawless(check_plan(problem_, claim));
        if (const std::optional<Flaw> flaw = check(problem_, claim)) {
            const Number least = proved(problem_).cost;
            io::require_flawless(claim.cost == least ? flaw : std::nullopt);
            return compared(claim.cost, least, "runs and purchases");
        }
        return {Status::correct, "the certificate proves the answer", claim.cost, claim.cost};
    }

    /// It buys what those runs lack.
    Number cost_of_runs(std::vector<Number> runs) const {
        Solution plan{.runs = std::move(runs)};
        const std::vector<Number> made = totals(problem_, plan.runs, &Recipe::outputs);
        const std::vector<Number> used = totals(problem_, plan.runs, &Recipe::inputs);
        for (Vertex item = 0; item < graph().vertex_count; ++item) {
            const Number lack = problem_.least(item) + used[item] - made[item];
            plan.buy.push_back(lack > 0 && problem_.prices[item] ? lack : 0);
        }
        plan.cost = cost_of(problem_, plan);
        io::require_flawless(check_plan(problem_, plan));
        return plan.cost;
    }

    /// Of the cheapest plan that buys just that. The purchases become a recipe that must run once:
    /// it takes a new item of which there is one, and makes another of which one is wanted.
    Number cost_of_purchases(const std::vector<Number>& buy) const {
        const Vertex size = graph().vertex_count;
        Recipe purchases{"", {{size, 1}}, {{size + 1, 1}}};
        for (Vertex item = 0; item < size; ++item) {
            if (buy[item] < 0 || (buy[item] > 0 && !problem_.prices[item])) {
                throw io::WrongAnswer(
                    text_of("{} of {} cannot be bought", buy[item], graph().name(item)));
            }
            purchases.outputs.push_back({item, buy[item]});
            purchases.cost += buy[item] * problem_.prices[item].value_or(0);
        }
        Problem held = problem_;
        held.graph = {size + 2};
        held.recipes.push_back(std::move(purchases));
        held.prices.assign(size + 2, std::nullopt);
        for (auto* list : {&held.demand, &held.stock, &held.safety_stock}) {
            list->resize(size + 2);
        }
        held.stock[size] = held.demand[size + 1] = 1;
        const Solution plan = proved(held);
        if (!plan.has_plan) {
            throw io::WrongAnswer("no runs of the recipes meet the demand with those purchases");
        }
        return plan.cost;
    }

    /// Several plans may be cheapest, so one that is not ours is judged by its cost.
    io::Verdict judge_listing(const io::Source& answer) const override {
        Solution right = proved(problem_);
        complete(right);
        const bool has_runs = input_.lists_recipes;
        const io::AnswerTable table = has_runs ? by_recipe(right) : tabulate(right);
        io::Listing given(answer, table, has_runs ? names_ : graph(), style.decimal);
        if (table.is_by_vertex) {
            const std::vector<Number>& ours = has_runs ? right.runs : right.buy;
            std::vector<Number> theirs = given.numbers(has_runs ? "runs" : "buy");
            for (std::size_t at = 0; at < ours.size(); ++at) {
                if (io::detail::is_close_enough(theirs[at], ours[at], /*is_approximate=*/false)) {
                    theirs[at] = ours[at];
                }
            }
            if (theirs != ours) {
                return has_runs ? compared(cost_of_runs(std::move(theirs)), right.cost, "runs")
                                : compared(cost_of_purchases(theirs), right.cost, "purchases");
            }
        }
        given.require_match();
        return matched();
    }

    /// The recipes, as the vertices of their table.
    Digraph names_;
};

/// As a base, it makes the input outlive the task.
template <class Input>
struct KeptInput {
    Input kept;
};

template <class ItsTask>
class WithInput final : KeptInput<typename ItsTask::Input>, public ItsTask {
public:
    explicit WithInput(typename ItsTask::Input input)
        : KeptInput<typename ItsTask::Input>{std::move(input)}, ItsTask(this->kept) {}
};

}  // namespace

std::unique_ptr<Task> cheapest_task(io::Input<requirements::Problem> bill, Cheapest asked) {
    bill.origin.locating([&] { validate(bill.problem); });
    const bool has_named_recipes = !bill.recipes.empty();
    if (has_named_recipes && !bill.has_stated_demand) {
        throw InputError(bill.origin.file, 0,
                         say("say what to make of these recipes with {} or {}",
                             Setting{"demand", "ITEM=QTY"}, Setting{"demand_file", "FILE"}));
    }
    recipes::Problem choice = choice_in(bill.problem, std::move(bill.recipes));
    choice.no_surplus = asked.no_surplus;
    if (const std::optional<Message> obstacle = lots_or_dates(bill.problem)) {
        if (leaves_no_choice(choice, bill.problem.total_demand())) {
            if (has_named_recipes || asked.no_surplus || asked.lists_recipes) {
                throw UnsupportedError(bill.origin.file, 0,
                                       say("the recipes leave no choice, so plan {} without {}, "
                                           "where a column 'type' must mark any by-product",
                                           *obstacle, Setting{"cheapest"}));
            }
            return std::make_unique<WithInput<RequirementsTask>>(std::move(bill));
        }
        throw UnsupportedError(
            bill.origin.file, 0,
            say("{} cannot plan {} together with a choice of recipes; choose without that, by {} "
                "or {} where a file gives it, and then plan what was chosen with {} or {}",
                Setting{"cheapest"}, *obstacle, Setting{"ignore", "items.HEADER"},
                Setting{"rows", "prices.HEADER=VALUE"}, Setting{"stop_at", "ITEM"},
                Setting{"rows"}));
    }
    bill.origin.locating([&] { validate(choice); });
    return std::make_unique<WithInput<CheapestTask>>(CheapestTask::Input{
        std::move(choice), std::move(bill.origin), bill.view.only, asked.lists_recipes,
        std::move(bill.units), std::move(bill.descriptions), std::move(bill.suppliers)});
}

}  // namespace potentia::task
