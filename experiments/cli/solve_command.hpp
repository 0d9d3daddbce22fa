#pragma once

// The one path of the three solving commands: read, solve, check, and only then write.
// A Driver, such as RankDriver, supplies what differs between the problems.

#include <cli/input_flags.hpp>
#include <cli/output.hpp>
#include <cli/progress_line.hpp>
#include <cli/solve_flags.hpp>
#include <cli/status.hpp>
#include <potentia/graph/detail/dispatch.hpp>

#include <chrono>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace potentia::cli {

class Stopwatch {
public:
    /// Seconds since the last lap.
    double lap() {
        const auto last = std::exchange(start_, std::chrono::steady_clock::now());
        return std::chrono::duration<double>(start_ - last).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

template <class Driver>
std::string closing_help() {
    std::ostringstream help;
    help << "Variants (the first is the default):\n";
    for (const auto& row : Driver::variants()) {
        help << "  " << std::left << std::setw(14) << row.name << row.summary << '\n';
    }
    help << "\nExamples:\n" << Driver::examples;
    return help.str();
}

template <class Problem>
auto solve_in_view(const Problem& problem, Options options) {
    ProgressLine line;
    options.progress = [&](double share) { line.show(share); };
    return solve(problem, options);
}

template <class Problem, class Solution>
void require_proof(const Problem& problem, const Solution& solution) {
    if (const auto flaw = check(problem, solution)) {
        throw CheckFailure("the solution by " + solution.variant +
                           " fails its check: " + flaw->message);
    }
}

template <class Driver, class Problem, class Solution>
void cross_check(const Problem& problem, const Solution& solution, Options options) {
    std::string agreed;
    for (const auto& row : Driver::variants()) {
        if (!row.cross_checks || row.name == solution.variant) {
            continue;
        }
        options.variant = row.name;
        try {
            const Solution other = solve_in_view(problem, options);
            require_proof(problem, other);
            if (const auto vertex = Driver::first_difference(solution, other)) {
                throw CheckFailure("cross-check: " + solution.variant + " and " + other.variant +
                                   " disagree at " + problem.graph.name(*vertex));
            }
            agreed += (agreed.empty() ? "" : ", ") + other.variant;
        } catch (const UnsupportedError& error) {
            std::cerr << "cross-check: left out " << row.name << ": " << error.what() << '\n';
        }
    }
    std::cerr << "cross-check: "
              << (agreed.empty() ? "no other variant to compare with" : "confirmed by " + agreed)
              << '\n';
}

template <class Driver>
int solve_command(const Arguments& arguments) {
    Driver driver;
    SolveFlags flags;
    CommandLine line("Usage: potentia " + std::string(Driver::name) + " [FILE|-] [OPTIONS]\n\n" +
                         std::string(Driver::description),
                     closing_help<Driver>());
    flags.declare(line);
    driver.declare(line);
    if (!line.parse(arguments)) {
        return status::done;
    }
    const Arguments& files = line.operands(0, 1);
    const std::optional<io::OutputFormat> chosen_format = flags.output_format();
    const Options options = flags.options();
    try {
        potentia::detail::find_variant(Driver::variants(), flags.variant);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }

    Stopwatch watch;
    const auto input = driver.read(files.empty() ? "-" : files.front());
    const double read_s = watch.lap();
    print_warnings(input.origin);
    const io::OutputFormat format = chosen_format.value_or(
        input.origin.format == io::InputFormat::plain ? io::OutputFormat::plain
                                                      : io::OutputFormat::csv);
    input.origin.locating([&] {
        auto solution = solve_in_view(input.problem, options);
        if constexpr (requires { driver.complete(input, solution); }) {
            driver.complete(input, solution);
        }
        const double solve_s = watch.lap();
        require_proof(input.problem, solution);
        const double check_s = watch.lap();
        if (flags.cross_check) {
            cross_check<Driver>(input.problem, solution, options);
        }
        write_output(flags.output,
                     [&](std::ostream& out) { io::write(out, format, input, solution); });
        driver.remark(std::cerr, input, solution);
        if (flags.stats) {
            std::cerr << "vertices: " << input.problem.graph.vertex_count
                      << "\narcs: " << input.problem.graph.arc_count()
                      << "\nvariant: " << solution.variant << '\n';
            driver.print_stats(std::cerr, solution);
            std::cerr << std::fixed << std::setprecision(6) << "read_s: " << read_s
                      << "\nsolve_s: " << solve_s << "\ncheck_s: " << check_s << '\n';
            for (const Counter& counter : solution.counters) {
                std::cerr << counter.name << ": " << counter.value << '\n';
            }
        }
    });
    return status::done;
}

}  // namespace potentia::cli
