#include <cli/rank_driver.hpp>

#include <cli/first_difference.hpp>
#include <cli/solve_command.hpp>

namespace potentia::cli {

const std::string_view RankDriver::description =
    "The least integer ranks a >= 0 with a[x] - a[y] >= 1 on every arc that minimise the sum of\n"
    "w * (a[x] - a[y]). The input is \"n m\", then m triples \"x y w\", the arcs of a DAG.\n"
    "With no FILE it is read from standard input.\n";

const std::string_view RankDriver::examples =
    "  potentia rank data/samples/rank-3.txt\n"
    "  potentia rank data/samples/rank-3.txt --variant ssp --cross-check --stats\n"
    "  potentia rank data/samples/rank-3.txt -o answer.json\n";

std::optional<Vertex> RankDriver::first_difference(const Solution& a, const Solution& b) {
    return cli::first_difference(a.ranks, b.ranks);
}

void RankDriver::declare(CommandLine& line) {
    input_.declare(line, "from, to, weight and minlen");
}

RankDriver::Input RankDriver::read(const std::string& path) const {
    const io::ReadOptions options = input_.options();
    return io::read<rank::Problem>(input_.source(path), options);
}

void RankDriver::remark(std::ostream& out, const Input& /*input*/, const Solution& solution) const {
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
