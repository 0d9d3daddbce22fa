#include <cli/requirements_driver.hpp>

#include <cli/first_difference.hpp>
#include <cli/solve_command.hpp>
#include <potentia/io/detail/names.hpp>
#include <potentia/io/detail/requirements_answer.hpp>
#include <potentia/io/detail/unicode.hpp>

namespace potentia::cli {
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
        throw UsageError("--demand takes ITEM=QTY, with a quantity such as 12 or 0.5, not '" +
                         std::string(text) + "'");
    }
    return {io::detail::trim(text.substr(0, equals)), *quantity};
}

}  // namespace

const std::string_view RequirementsDriver::description =
    "How much of each item to make and to buy, from a bill of materials.\n"
    "CSV has the columns material,quantity,product, and may have yield and scrap; an indented\n"
    "export has a level column. The demand is one of each item that nothing uses.\n"
    "Plain input is \"n m\", then m triples \"p q r\": one unit of r takes q units of p.\n"
    "Its demand is one of item n. With no FILE the input is read from standard input.\n";

const std::string_view RequirementsDriver::examples =
    "  potentia requirements data/samples/requirements-3.txt\n"
    "  potentia requirements data/samples/bikes.csv --demand bike=20 -o plan.csv\n"
    "  potentia requirements data/samples/bikes.csv --stock data/samples/bikes-stock.csv\n"
    "  potentia requirements data/samples/bikes.csv --where-used wire\n"
    "  potentia requirements data/samples/yoghurt.csv --demand yoghurt=9 --allow-cycles\n";

std::optional<Vertex> RequirementsDriver::first_difference(const Solution& a, const Solution& b) {
    if (!a.residual && !b.residual) {
        return cli::first_difference(a.buy, b.buy);
    }
    const auto differ = [](const Number& x, const Number& y, int parts) {
        return abs(x - y) * parts > x;
    };
    std::optional<Vertex> first;
    for (Vertex item = 0; item < a.gross.size(); ++item) {
        // Both balance, so runs can differ where gross needs do not only by a subtraction of stock.
        if (!differ(a.gross[item], b.gross[item], 1'000'000'000) &&
            differ(a.runs[item], b.runs[item], 10'000'000)) {
            throw UnsupportedError(
                "stock so nearly meets a need that floating point loses the rest");
        }
        if (!first && differ(a.gross[item], b.gross[item], 1'000'000)) {
            first = item;
        }
    }
    return first;
}

void RequirementsDriver::declare(CommandLine& line) {
    input_.declare(line, "material, quantity, product, yield, scrap and level");
    line.option("quantities", "KIND", quantities_,
                "of an indented export: per-parent, or cumulative (per finished product)");
    line.option("demand", "ITEM=QTY", demands_, "what to make; may be repeated");
    line.option("demand-file", "FILE", demand_file_, "the same from CSV: item,quantity");
    line.option("stock", "FILE", stock_file_, "what is on hand, as CSV: item,quantity");
    line.flag("whole-batches", whole_batches_, "round each item's runs up, after netting");
    line.option("stop-at", "ITEM", stop_at_, "buy this although it has a recipe; may be repeated");
    line.option("prices", "FILE", prices_file_, "add unit costs and the spend; CSV: item,price");
    line.option("where-used", "ITEM", where_used_,
                "instead of a plan, how much of this one unit of each product takes");
    line.flag("allow-cycles", allow_cycles_, "solve loops, by leontief, in floating point");
}

io::Quantities RequirementsDriver::quantities() const {
    if (quantities_.empty()) {
        return io::Quantities::unstated;
    }
    if (quantities_ != "per-parent" && quantities_ != "cumulative") {
        throw UsageError("--quantities takes per-parent or cumulative, not '" + quantities_ + "'");
    }
    return quantities_ == "cumulative" ? io::Quantities::cumulative : io::Quantities::per_parent;
}

void RequirementsDriver::refuse_misuse(const std::string& path) const {
    std::ranges::for_each(demands_, parse_demand);
    const Arguments files{path, demand_file_, stock_file_, prices_file_};
    if (std::ranges::count(files, "-") > 1) {
        throw UsageError("only one of the files can be standard input");
    }
    if (!where_used_.empty() && (!demands_.empty() || !demand_file_.empty() ||
                                 !stock_file_.empty() || !prices_file_.empty() || whole_batches_)) {
        throw UsageError(
            "--where-used is for one unit of each product and makes no plan, so demand, stock, "
            "prices and whole batches have no meaning with it; leave them out");
    }
}

void RequirementsDriver::set_demand(Input& input, const io::ReadOptions& options) const {
    const Digraph& graph = input.problem.graph;
    std::vector<Number>& demand = input.problem.demand;
    if (!demand_file_.empty()) {
        demand = io::read_demand(input_.source(demand_file_), graph, options);
    } else if (!demands_.empty()) {
        demand.assign(graph.vertex_count, 0);
    } else if (where_used_.empty() && (allow_cycles_ || !stop_at_.empty()) &&
               std::ranges::count(demand, 0) == std::ssize(demand)) {
        throw io::InputError(input.origin.file, 0,
                             "every item is used by another, so none is a finished product; say "
                             "what to make with --demand ITEM=QTY");
    }
    if (!demands_.empty()) {
        const io::detail::VertexFinder items(graph, "item");
        for (const std::string& text : demands_) {
            const Demand wanted = parse_demand(text);
            demand[items.at(wanted.item, "--demand")] += wanted.quantity;
        }
    }
}

RequirementsDriver::Input RequirementsDriver::read(const std::string& path) const {
    const io::ReadOptions options = input_.options();
    const io::Quantities kind = quantities();
    refuse_misuse(path);

    Input input = io::read_bill(input_.source(path), options, kind);
    requirements::Problem& problem = input.problem;
    problem.whole_batches = whole_batches_;
    problem.allow_cycles = allow_cycles_;
    set_demand(input, options);
    if (!stock_file_.empty()) {
        problem.stock = io::read_stock(input_.source(stock_file_), problem.graph, options);
    }
    if (!prices_file_.empty()) {
        problem.prices = io::read_prices(input_.source(prices_file_), problem.graph, options);
    }
    if (!stop_at_.empty() || !where_used_.empty()) {
        const io::detail::VertexFinder items(problem.graph, "item");
        for (const std::string& item : stop_at_) {
            problem.stop_at.push_back(items.at(item, "--stop-at"));
        }
        if (!where_used_.empty()) {
            problem.where_used = items.at(where_used_, "--where-used");
        }
    }
    return input;
}

void RequirementsDriver::remark(std::ostream& out, const Input& input,
                                const Solution& solution) const {
    if (solution.residual) {
        out << "leontief: floating point, to 12 digits; the residual is at most "
            << io::detail::residual_text(*solution.residual) << '\n';
    }
    if (!prices_file_.empty()) {
        out << "total spend: " << solution.spend.decimal() << '\n';
    }
    const auto is_positive = [](const Number& use) { return use.sign() > 0; };
    if (input.problem.where_used &&
        std::ranges::none_of(io::detail::uses_above(input.problem, solution), is_positive)) {
        out << "no product takes any " << where_used_ << '\n';
    }
    const Vertex last = input.problem.graph.vertex_count - 1;
    const bool is_reshaped = !demands_.empty() || !demand_file_.empty() || !stop_at_.empty();
    if (is_reshaped && io::detail::plain_count(input) == last && solution.buy[last] != 0) {
        out << "buy " << solution.buy[last].decimal() << " of item "
            << input.problem.graph.name(last) << ", which a plain answer has no line for\n";
    }
}

void RequirementsDriver::print_stats(std::ostream& out, const Solution& solution) const {
    if (solution.residual) {
        out << "residual: " << io::detail::residual_text(*solution.residual) << '\n';
    }
}

int requirements_command(const Arguments& arguments) {
    return solve_command<RequirementsDriver>(arguments);
}

}  // namespace potentia::cli
