#include <cli/requirements_driver.hpp>

#include <cli/first_difference.hpp>
#include <cli/solve_command.hpp>

namespace potentia::cli {

const std::string_view RequirementsDriver::description =
    "How much of each item must be bought for one unit of the last item.\n"
    "The input is \"n m\", then m triples \"p q r\": one unit of r takes q units of p.\n"
    "With no FILE it is read from standard input.\n";

const std::string_view RequirementsDriver::examples =
    "  potentia requirements data/samples/requirements-3.txt\n"
    "  potentia requirements data/samples/requirements-3.txt --to csv -o plan.csv\n";

std::optional<Vertex> RequirementsDriver::first_difference(const Solution& a, const Solution& b) {
    if (!a.residual && !b.residual) {
        return cli::first_difference(a.buy, b.buy);
    }
    // Floating point must agree to six digits of each item's gross need.
    for (Vertex item = 0; item < a.gross.size(); ++item) {
        const Number error = abs(a.gross[item] - b.gross[item]) + abs(a.buy[item] - b.buy[item]);
        if (error * 1'000'000 > a.gross[item]) {
            return item;
        }
    }
    return std::nullopt;
}

void RequirementsDriver::declare(CommandLine& line) {
    input_.declare(line, "material, quantity, product and yield");
}

RequirementsDriver::Input RequirementsDriver::read(const std::string& path) const {
    const io::ReadOptions options = input_.options();
    return io::read<requirements::Problem>(input_.source(path), options);
}

void RequirementsDriver::remark(std::ostream& /*out*/, const Input& /*input*/,
                                const Solution& /*solution*/) const {}

void RequirementsDriver::print_stats(std::ostream& /*out*/, const Solution& /*solution*/) const {}

int requirements_command(const Arguments& arguments) {
    return solve_command<RequirementsDriver>(arguments);
}

}  // namespace potentia::cli
