#include <cli/rank_driver.hpp>

#include <cli/first_difference.hpp>
#include <cli/solve_command.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/io/rank_constraints.hpp>
#include <potentia/rank/ranges.hpp>

namespace potentia::cli {
namespace {

/// Each of `arcs` is a loop or has been reversed, and is shown as the file has it.
void report_arcs(std::ostream& out, const Digraph& graph, std::string_view verb,
                 std::string_view noun, const std::vector<ArcIndex>& arcs) {
    constexpr std::size_t most_shown = 20;
    if (arcs.empty()) {
        return;
    }
    out << verb << ' ' << arcs.size() << ' ' << noun << (arcs.size() == 1 ? "" : "s");
    for (std::size_t at = 0; at < std::min(arcs.size(), most_shown); ++at) {
        const auto [from, to] = graph.arcs[arcs[at]];
        out << (at == 0 ? ": " : ", ") << graph.name(to) << " -> " << graph.name(from);
    }
    out << (arcs.size() > most_shown ? ", ... (--to json lists all)\n" : "\n");
}

}  // namespace

const std::string_view RankDriver::description =
    "The least integer ranks a >= 0 with a[x] - a[y] >= 1 on every arc that minimise the sum of\n"
    "w * (a[x] - a[y]). Plain input is \"n m\", then m triples \"x y w\", the arcs of a DAG.\n"
    "CSV has the columns from,to, and may have weight and minlen, which replaces the 1.\n"
    "DOT's rank=same, min, max, source and sink, and constraint=false, mean what they do to dot.\n"
    "With no FILE the input is read from standard input.\n";

const std::string_view RankDriver::examples =
    "  potentia rank data/samples/rank-3.txt\n"
    "  potentia rank data/samples/rank-3.txt --variant ssp --cross-check --stats\n"
    "  potentia rank data/samples/rank-3.txt -o answer.json\n"
    "  potentia rank data/examples/release.gv --break-cycles --top-down --ranges\n"
    "  potentia rank data/examples/filter.csv --pins data/examples/filter-pins.csv -o filter.svg\n";

std::optional<Vertex> RankDriver::first_difference(const Solution& a, const Solution& b) {
    return cli::first_difference(a.ranks, b.ranks);
}

void RankDriver::declare(CommandLine& line) {
    input_.declare(line, "from, to, weight and minlen");
    line.option("pins", "FILE", pins_,
                "CSV with vertex,group,min,max: a group shares a rank, and min and max bound a");
    line.option("max-height", "H", max_height_, "every a is at most H");
    line.flag("break-cycles", break_cycles_, "reverse a small set of arcs, and ignore loops");
    line.flag("top-down", top_down_, "give max(a) - a, so that layer 0 is on top");
    line.flag("ranges", ranges_, "add each vertex's highest rank in any optimum of this height");
}

RankDriver::Input RankDriver::read(const std::string& path) const {
    const io::ReadOptions options = input_.options();
    std::optional<rank::Rank> max_height;
    if (!max_height_.empty()) {
        max_height =
            static_cast<rank::Rank>(whole_number("--max-height", max_height_, 0, limits::minlen));
    }
    if (path == "-" && pins_ == "-") {
        throw UsageError("only one of the files can be standard input");
    }
    Input input = io::read<rank::Problem>(input_.source(path), options);
    input.problem.max_height = max_height;
    input.top_down = top_down_;
    input.has_ranges = ranges_;
    input.origin.cycle_advice = "; remove one of its arcs, or give --break-cycles";
    if (pins_.empty() && !max_height && !break_cycles_) {
        // Among DOT's rank sets alone, a conflict is a cycle that runs through a set.
        input.origin.conflict_advice = ", or give --break-cycles";
    }
    if (!pins_.empty()) {
        io::add_pins(input.problem, input_.source(pins_), options);
    }
    if (break_cycles_) {
        io::break_cycles(input);
    }
    return input;
}

void RankDriver::complete(const Input& input, Solution& solution) const {
    if (ranges_) {
        solution.highest = rank::highest_ranks(input.problem, solution);
    }
}

void RankDriver::remark(std::ostream& out, const Input& input, const Solution& solution) const {
    const Digraph& graph = input.problem.graph;
    report_arcs(out, graph, "reversed", "arc", input.reversed);
    std::vector<ArcIndex> loops;
    for (ArcIndex arc = 0; break_cycles_ && arc < graph.arc_count(); ++arc) {
        if (graph.arcs[arc].from == graph.arcs[arc].to) {
            loops.push_back(arc);
        }
    }
    report_arcs(out, graph, "ignored", "loop", loops);
    if (!solution.optimal) {
        out << "note: " << solution.variant
            << " is a heuristic: these ranks are feasible, but may not be optimal\n";
    }
}

void RankDriver::print_stats(std::ostream& out, const Solution& solution) const {
    out << "objective: " << solution.objective.decimal() << '\n';
}

int rank_command(const Arguments& arguments) {
    return solve_command<RankDriver>(arguments);
}

}  // namespace potentia::cli
