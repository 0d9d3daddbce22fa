#include <potentia/io/requirements/answer.hpp>
#include <potentia/io/requirements_read.hpp>
#include <potentia/io/text/names.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>
#include <potentia/task/detail/task_of.hpp>

namespace potentia::task {
namespace {

using requirements::Problem;
using requirements::Solution;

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

io::Quantities quantities_of(const std::string& word) {
    if (!word.empty() && word != "per-parent" && word != "cumulative") {
        throw RequestError(
            say("{} takes per-parent or cumulative, not '{}'", Setting{"quantities"}, word));
    }
    return word.empty()           ? io::Quantities::unstated
           : word == "cumulative" ? io::Quantities::cumulative
                                  : io::Quantities::per_parent;
}

struct RequirementsTask final : detail::TaskOf<Problem, Solution> {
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

    /// What `read` makes of the side file that `option` names.
    template <class Read>
    auto side_file(std::string_view option, Read read, io::Input<Problem>& input) const {
        return read(detail::read_file(request_, request_.get(option)), input.problem.graph,
                    detail::side_options(request_, option, input.origin));
    }

    io::Input<Problem> load(const io::ReadOptions& options) const {
        const io::Quantities quantities = quantities_of(request_.get("quantities"));
        std::ranges::for_each(request_.all("demand"), parse_demand);
        if (request_.has("where_used") &&
            has_any({"demand", "demand_file", "stock", "prices", "whole_batches"})) {
            throw RequestError(
                say("{} is for one unit of each product and makes no plan, so demand, stock, "
                    "prices and whole batches have no meaning with it; leave them out",
                    Setting{"where_used"}));
        }
        auto input = io::read_bills(bills(), options, quantities);
        Problem& problem = input.problem;
        problem.whole_batches = request_.has("whole_batches");
        problem.allow_cycles = request_.has("allow_cycles");
        if (request_.has("demand_file")) {
            problem.demand = side_file("demand_file", io::read_demand, input);
        } else if (request_.has("demand")) {
            problem.demand.assign(problem.graph.vertex_count, 0);
        } else if (!request_.has("where_used") && has_any({"allow_cycles", "stop_at"}) &&
                   detail::all_are(problem.demand, 0)) {
            throw io::InputError(input.origin.file, 0,
                                 say("every item is used by another, so none is a finished "
                                     "product; say what to make with {}",
                                     Setting{"demand", "ITEM=QTY"}));
        }
        if (has_any({"demand", "stop_at", "where_used"})) {
            find_named_items(problem);
        }
        if (request_.has("stock")) {
            problem.stock = side_file("stock", io::read_stock, input);
        }
        if (request_.has("prices")) {
            problem.prices = side_file("prices", io::read_prices, input);
        }
        return input;
    }

    void find_named_items(Problem& problem) const {
        const io::detail::VertexFinder items(problem.graph, "item");
        for (const auto& [option, value] : request_.settings) {
            if (option == "demand") {
                const Demand wanted = parse_demand(value);
                problem.demand[items.at(wanted.item, {option})] += wanted.quantity;
            } else if (option == "stop_at") {
                problem.stop_at.push_back(items.at(value, {option}));
            } else if (option == "where_used") {
                problem.where_used = items.at(value, {option});
            }
        }
    }

    void describe(const Solution& solution, Answer& answer) const override {
        const Problem& problem = input_.problem;
        if (solution.residual) {
            answer.remarks.emplace_back(
                "leontief: what the large loops feed is rounded to 12 digits, and proved to within "
                "1e-11 of its value; all else is exact");
            answer.figures = {{"residual", text_of("{:g}", solution.residual->to_double())}};
        }
        if (!problem.prices.empty()) {
            answer.remarks.push_back(say("total spend: {}", solution.spend));
        }
        if (problem.where_used &&
            std::ranges::max(io::detail::uses_above(problem, solution)) <= 0) {
            answer.remarks.push_back(say("no product takes any {}", request_.get("where_used")));
        }
        const Vertex last = graph().vertex_count - 1;
        if (has_any({"demand", "demand_file", "stop_at"}) &&
            io::detail::plain_count(input_) == last && solution.buy[last] != 0) {
            answer.remarks.push_back(say("buy {} of item {}, which a plain answer has no line for",
                                         solution.buy[last], graph().name(last)));
        }
    }

    /// A rounded solution is compared with the truth by its own bounds.
    std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const override {
        return a.residual || b.residual ? std::nullopt : detail::first_mismatch(a.buy, b.buy);
    }

    PlainCopy as_plain() const override {
        // This binds every member, so that a new one does not compile until it is dealt with.
        const auto& [graph, quantities, demand, yields, scrap, stock, stop_at, prices, where_used,
                     whole_batches, allow_cycles] = input_.problem;
        requirements::solve(input_.problem);
        const auto product = static_cast<Vertex>(std::ranges::find(demand, 1) - demand.begin());
        const Vertex last = graph.vertex_count - 1;
        PlainCopy copy{{graph, quantities}};
        if (!detail::all_are(yields, 1) || !detail::all_are(scrap, 0)) {
            copy.obstacle = detail::all_are(yields, 1) ? "scrap" : "yields";
        } else if (!detail::all_are(stock, 0) || !stop_at.empty() || !prices.empty() ||
                   where_used || whole_batches || allow_cycles) {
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

ProblemKind requirements_kind(const Variants<Problem, Solution>& more) {
    const std::vector<Option> own{
        {"quantities", "KIND",
         "of an indented export: per-parent, or cumulative (per finished product)"},
        {"output_row", "NAME", "the row of a labelled matrix that holds each column's yield"},
        {"demand", "ITEM=QTY", "what to make; may be repeated", true},
        {"demand_file", "FILE", "the same from CSV: item,quantity"},
        {"stock", "FILE", "what is on hand, as CSV: item,quantity"},
        {"whole_batches", "", "round each item's runs up, after netting"},
        {"stop_at", "ITEM", "buy this although it has a recipe; may be repeated", true},
        {"prices", "FILE", "add unit costs and the spend; CSV: item,price"},
        {"where_used", "ITEM",
         "instead of a plan, how much of this one unit of each product takes"},
        {"allow_cycles", "",
         "solve loops, by leontief: exactly, or large ones to 12 proved digits"}};
    return RequirementsTask::make_kind<RequirementsTask>(
        {.name = "requirements",
         .summary = "what a bill of materials makes you buy",
         .options = detail::with_reading_options(
             "material, quantity, product, yield, scrap and level", own),
         .value_in_middle = true,
         .takes_several_inputs = true},
        requirements::variants(), more);
}

}  // namespace potentia::task
