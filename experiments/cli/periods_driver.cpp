#include <cli/periods_driver.hpp>

#include <cli/first_difference.hpp>
#include <cli/solve_command.hpp>

namespace potentia::cli {

const std::string_view PeriodsDriver::description =
    "For each vertex, the gcd of the lengths of all closed walks through it, or -1 if there is "
    "none.\n"
    "Plain input is \"n m\", then m triples \"a b c\": an arc from a to b that takes c.\n"
    "CSV has the columns from,to,duration. For the period of a Markov chain give --unit.\n"
    "With no FILE the input is read from standard input.\n";

const std::string_view PeriodsDriver::examples =
    "  potentia periods data/samples/periods-1.txt\n"
    "  potentia periods data/samples/periods-1.txt --to csv\n"
    "  potentia periods data/examples/ferries.csv -o ferries.svg\n"
    "  potentia periods data/examples/urn.mtx --unit\n";

std::optional<Vertex> PeriodsDriver::first_difference(const Solution& a, const Solution& b) {
    return cli::first_difference(a.periods, b.periods);
}

void PeriodsDriver::declare(CommandLine& line) {
    input_.declare(line, "from, to and duration");
}

PeriodsDriver::Input PeriodsDriver::read(const std::string& path) const {
    const io::ReadOptions options = input_.options();
    return io::read<periods::Problem>(input_.source(path), options);
}

void PeriodsDriver::remark(std::ostream& /*out*/, const Input& /*input*/,
                           const Solution& /*solution*/) const {}

void PeriodsDriver::print_stats(std::ostream& /*out*/, const Solution& /*solution*/) const {}

int periods_command(const Arguments& arguments) {
    return solve_command<PeriodsDriver>(arguments);
}

}  // namespace potentia::cli
