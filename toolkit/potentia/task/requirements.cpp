#include <potentia/io/requirements/answer.hpp>
#include <potentia/io/requirements/plan/dates.hpp>
#include <potentia/io/requirements_read.hpp>
#include <potentia/io/text/names.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>
#include <potentia/task/detail/task_of.hpp>

namespace potentia::task {
namespace {

struct Demand {
    std::string_view item;
    Number quantity;
};

/// A name may hold an equals sign, and a number may not.
Demand parse_demand(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    std::optional<Number> quantity;
    if (equals != std::string_view::npos && equals > 0) {
        quantity = Number::parse(io::detail::trim(text.substr(equals + 1)));
    }
    if (!quantity || quantity->sign() < 0) {
        throw RequestError(say("{} takes ITEM=QTY, with a quantity such as 12 or 0.5, not '{}'",
                               Setting{"demand"}, text));
    }
    return {io::detail::trim(text.substr(0, equals)), *quantity};
}

/// The value of an option that takes one of `words`, which stand for the values from `first` on.
template <class Choice>
Choice choice(const Request& request, const std::string& option, std::vector<std::string> words,
              Choice first, Choice unstated) {
    const std::string word = request.get(option);
    const auto found = std::ranges::find(words, word);
    if (found == words.end() && !word.empty()) {
        throw RequestError(say("{} takes {} or {}, not '{}'", Setting{option},
                               listed(std::span(words).first(words.size() - 1)), words.back(),
                               word));
    }
    return word.empty() ? unstated
                        : static_cast<Choice>(static_cast<int>(first) + (found - words.begin()));
}

void refuse_mixtures(const Request& request) {
    const auto refuse = [&](const std::string& option, std::string_view why,
                            std::initializer_list<const char*> others) {
        for (const char* other : others) {
            if (request.has(option) && request.has(other)) {
                throw RequestError(say("{} {}, so {} has no meaning with it; leave one out",
                                       Setting{option}, why, Setting{other}));
            }
        }
    };
    refuse("where_used", "is for one unit of each product and makes no plan",
           {"demand", "demand_file", "stock", "prices", "whole_batches", "receipts", "orders",
            "can_build", "explain", "only"});
    refuse("can_build", "finds its own demand from the stock alone",
           {"demand", "demand_file", "prices", "receipts", "orders", "explain", "only"});
    refuse("explain", "lists the uses of one item", {"only"});
    if (request.has("start") && !request.has("orders")) {
        throw RequestError(
            say("{} marks the late orders, so it needs {}", Setting{"start"}, Setting{"orders"}));
    }
}

struct RequirementsTask final : detail::TaskOf<requirements::Problem, requirements::Solution> {
    bool has_any(std::initializer_list<std::string_view> options) const {
        return std::ranges::any_of(options, [&](auto option) { return request_.has(option); });
    }

    std::vector<io::Source> bills() const {
        std::vector<io::Source> sources;
        sources.push_back(detail::read_file(request_, request_.input));
        for (const std::string& path : request_.more_inputs) {
            sources.push_back(detail::read_file(request_, path));
        }
        return sources;
    }

    std::vector<io::SideFile> side_files() const {
        using enum io::SideFile::Kind;
        std::vector<io::SideFile> files;
        for (const auto& [option, kind] : {std::pair("items", items),
                                           {"stock", stock},
                                           {"prices", prices},
                                           {"demand_file", demand},
                                           {"receipts", receipts}}) {
            for (const std::string& path : request_.all(option)) {
                io::Origin unheard;
                files.push_back({kind, detail::read_file(request_, path),
                                 detail::side_options(request_, option, unheard)});
                files.back().options.report = nullptr;
            }
        }
        return files;
    }

    io::Input<Problem> load(const io::ReadOptions& options) const {
        using Rows = io::PlanView::Rows;
        const io::PlanOptions plan{choice(request_, "quantities", {"per-parent", "cumulative"},
                                          io::Quantities::per_parent, io::Quantities::unstated),
                                   request_.has("orders"),
                                   request_.get("start"),
                                   choice(request_, "date_order", {"dmy", "mdy", "ymd"},
                                          io::DateOrder::day_first, io::DateOrder::by_file),
                                   request_.has("labels"),
                                   request_.all("stop_at")};
        const Rows only =
            choice(request_, "only", {"needed", "buy", "make"}, Rows::needed, Rows::all);
        std::ranges::for_each(request_.all("demand"), parse_demand);
        refuse_mixtures(request_);
        const std::vector<io::Source> sources = bills();
        auto input = io::read_plan(sources, side_files(), options, plan);
        input.origin.view.only = only;
        Problem& problem = input.problem;
        problem.whole_batches = request_.has("whole_batches");
        problem.allow_cycles = request_.has("allow_cycles");
        if (has_any({"where_used", "can_build"})) {
            problem.prices.clear();
        } else if (request_.has("demand") && !request_.has("demand_file")) {
            problem.demand.assign(problem.graph.vertex_count, 0);
        } else if (!request_.has("demand_file") &&
                   (has_any({"allow_cycles", "stop_at"}) || !problem.rules.empty()) &&
                   detail::all_are(problem.demand, 0)) {
            throw io::InputError(input.origin.file, 0,
                                 say("every item is used by another, so none is a finished "
                                     "product; say what to make with {}",
                                     Setting{"demand", "ITEM=QTY"}));
        }
        if (has_any({"demand", "where_used", "can_build", "explain"})) {
            find_named_items(problem, input.origin.view);
        }
        for (auto& [header, cells] : input.origin.carried) {
            // Each quantity there is one of the item that is used.
            if (problem.where_used && header == "unit") {
                std::ranges::fill(cells, std::string(cells[*problem.where_used]));
            }
        }
        return input;
    }

    void find_named_items(Problem& problem, io::PlanView& view) const {
        const io::detail::VertexFinder items(problem.graph, "item");
        for (const auto& [option, value] : request_.settings) {
            if (option == "demand") {
                const Demand wanted = parse_demand(value);
                problem.demand[items.at(wanted.item, {option})] += wanted.quantity;
            } else if (option == "where_used") {
                problem.where_used = items.at(value, {option});
            } else if (option == "can_build") {
                problem.can_build = items.at(value, {option});
            } else if (option == "explain") {
                view.explain = items.at(value, {option});
            }
        }
    }

    void describe(const Solution& solution, Answer& answer) const override {
        const Problem& problem = input_.problem;
        answer.remarks = input_.origin.notes;
        if (solution.residual) {
            answer.remarks.emplace_back(
                "leontief: what the large loops feed is rounded to 12 digits, and proved to within "
                "1e-11 of its value; all else is exact");
            answer.figures = {{"residual", text_of("{:g}", solution.residual->to_double())}};
        }
        if (!problem.prices.empty()) {
            describe_spend(solution, answer);
        }
        if (problem.schedule) {
            describe_orders(*problem.schedule, solution, answer);
        }
        if (problem.can_build) {
            const Solution& next = solution.one_more.front();
            answer.remarks.push_back(
                say("one more would lack {}",
                    listed(
                        items_with([&](Vertex item) { return next.buy[item] != 0; }),
                        [&](Vertex item) {
                            return text_of("{} of {}", next.buy[item], graph().name(item));
                        },
                        10)));
        }
        if (problem.where_used &&
            std::ranges::max(io::detail::uses_above(problem, solution)) <= 0) {
            answer.remarks.push_back(say("no product takes any {}", request_.get("where_used")));
        }
        const Vertex last = graph().vertex_count - 1;
        if (has_any({"demand", "demand_file", "stop_at", "items"}) &&
            !io::detail::has_own_rows(input_) && io::detail::plain_count(input_) == last &&
            solution.buy[last] != 0) {
            answer.remarks.push_back(say("buy {} of item {}, which a plain answer has no line for",
                                         solution.buy[last], graph().name(last)));
        }
    }

    template <class Holds>
    std::vector<Vertex> items_with(Holds holds) const {
        std::vector<Vertex> items;
        for (Vertex item = 0; item < graph().vertex_count; ++item) {
            if (holds(item)) {
                items.push_back(item);
            }
        }
        return items;
    }

    void describe_spend(const Solution& solution, Answer& answer) const {
        const auto unpriced = items_with(
            [&](Vertex item) { return solution.buy[item] != 0 && !input_.problem.prices[item]; });
        if (!unpriced.empty()) {
            answer.remarks.push_back(
                say("warning: there is no price for {}, so the costs that rest on that are blank",
                    listed(unpriced, [&](Vertex item) { return graph().name(item); }, 10)));
        }
        if (request_.has("prices") || !detail::all_are(solution.buy, 0)) {
            answer.remarks.push_back(say("total spend: {}{}", solution.spend,
                                         unpriced.empty() ? "" : ", without what has no price"));
        }
    }

    void describe_orders(const requirements::Schedule& schedule, const Solution& solution,
                         Answer& answer) const {
        const std::string first =
            io::detail::day_text(schedule.first_day(), input_.origin.view.has_dates);
        if (!detail::all_are(input_.problem.demand, 0)) {
            answer.remarks.push_back(say("the demand that has no date is due on {}", first));
        }
        std::size_t count = 0;
        std::size_t late = 0;
        for (Vertex item = 0; item < graph().vertex_count; ++item) {
            if (const auto& orders = solution.orders[item];
                solution.buy[item] + io::detail::plan_row(input_.problem, solution, item).make !=
                0) {
                count += orders.size();
                late += std::ranges::count_if(
                    orders, [&](const auto& it) { return it.release < schedule.start; });
            }
        }
        answer.figures.emplace_back("orders", std::to_string(count));
        if (late > 0) {
            answer.remarks.push_back(say(
                "late: {} of {} orders should have been released before {}", late, count, first));
        }
    }

    /// A rounded solution is compared with the truth by its own bounds.
    std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const override {
        if (a.buildable != b.buildable) {
            return input_.problem.can_build;
        }
        return a.residual || b.residual ? std::nullopt : detail::first_mismatch(a.buy, b.buy);
    }

    PlainCopy as_plain() const override {
        // This binds every member, so that a new one does not compile until it is dealt with.
        const auto& [graph, quantities, demand, yields, scrap, stock, stop_at, prices, where_used,
                     whole_batches, allow_cycles, rules, schedule, can_build, allow_unpriced] =
            input_.problem;
        requirements::solve(input_.problem);
        const auto product = static_cast<Vertex>(std::ranges::find(demand, 1) - demand.begin());
        const Vertex last = graph.vertex_count - 1;
        PlainCopy copy{{graph, quantities}};
        if (!detail::all_are(yields, 1) || !detail::all_are(scrap, 0)) {
            copy.obstacle = detail::all_are(yields, 1) ? "scrap" : "yields";
        } else if (!detail::all_are(stock, 0) || !stop_at.empty() || !prices.empty() ||
                   where_used || whole_batches || allow_cycles || !rules.empty() || schedule ||
                   can_build) {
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
};

}  // namespace

ProblemKind requirements_kind(const Variants<requirements::Problem, requirements::Solution>& more) {
    const std::vector<Option> own{
        {"quantities", "KIND",
         "of an indented export: per-parent, or cumulative (per finished product)"},
        {"output_row", "NAME", "the row of a labelled matrix that holds each column's yield"},
        {"demand", "ITEM=QTY", "what to make; may be repeated", true},
        {"demand_file", "FILE", "the same as a table: item,quantity and perhaps date", true},
        {"items", "FILE",
         "an item list: item, and any of unit, source, stock, safety stock, minimum order, "
         "multiple, lead time, price, own cost, description and supplier",
         true},
        {"stock", "FILE", "what is on hand: item,quantity", true},
        {"receipts", "FILE", "open orders: item,quantity,date", true},
        {"whole_batches", "", "round each item's runs up, after netting"},
        {"stop_at", "ITEM", "buy this although it has a recipe; may be repeated", true},
        {"prices", "FILE", "add unit costs and the spend: item,price", true},
        {"orders", "", "instead of totals, dated orders to make and to buy"},
        {"start", "DATE", "mark the orders that are late by then"},
        {"date_order", "dmy|mdy|ymd", "of dates such as 3/4/27, if they are ambiguous"},
        {"only", "needed|buy|make", "print only those rows"},
        {"explain", "ITEM", "instead of a plan, the uses that add up to this item's gross"},
        {"can_build", "ITEM", "instead of a plan, how many of this the stock suffices for"},
        {"where_used", "ITEM",
         "instead of a plan, how much of this one unit of each product takes"},
        {"allow_cycles", "",
         "solve loops, by leontief: exactly, or large ones to 12 proved digits"}};
    return RequirementsTask::make_kind<RequirementsTask>(
        {.name = "requirements",
         .summary = "what a bill of materials makes you buy",
         .options = detail::with_reading_options(
             "material, quantity, product, yield, scrap, level and those of an item list", own),
         .value_in_middle = true,
         .takes_several_inputs = true},
        requirements::variants(), more);
}

}  // namespace potentia::task
