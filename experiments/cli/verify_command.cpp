#include <cli/output.hpp>
#include <cli/periods_driver.hpp>
#include <cli/rank_driver.hpp>
#include <cli/requirements_driver.hpp>
#include <cli/status.hpp>
#include <potentia/io/verify.hpp>

#include <iostream>

namespace potentia::cli {
namespace {

constexpr const char* opening =
    "Usage: potentia verify requirements|rank|periods INPUT ANSWER [OPTIONS]\n\n"
    "Judges ANSWER, which is JSON from --to json or a plain or CSV answer from any program.\n"
    "Every optimal ranking is accepted. Exit status 0 means correct, and 3 wrong.\n"
    "One of the files may be -, for standard input. Give the options that shaped the problem\n"
    "again here; 'potentia verify PROBLEM --help' lists them.\n";

constexpr const char* closing =
    "Examples:\n"
    "  potentia verify rank data/samples/rank-3.txt answer.json\n"
    "  echo 4 3 2 1 2 | potentia verify rank data/samples/rank-3.txt -\n";

template <class Driver>
int verify_problem(const Arguments& arguments) {
    Driver driver;
    CommandLine line(opening, closing);
    driver.declare(line);
    if (!line.parse(arguments)) {
        return status::done;
    }
    const Arguments& operands = line.operands(3, 3);
    if (operands[1] == "-" && operands[2] == "-") {
        throw UsageError("only one of INPUT and ANSWER can be standard input");
    }
    const auto input = driver.read(operands[1]);
    print_warnings(input.origin);
    const io::Source answer = io::read_source(operands[2]);
    const io::Verdict verdict = input.origin.locating([&] { return io::verify(input, answer); });
    if (verdict.status != io::Verdict::Status::correct) {
        std::cerr << answer.name << ": wrong: " << verdict.message << '\n';
        return status::check_failed;
    }
    write_output("-", [&](std::ostream& out) { out << "correct: " << verdict.message << '\n'; });
    return status::done;
}

}  // namespace

int verify_command(const Arguments& arguments) {
    const std::string problem = arguments.empty() ? "" : arguments.front();
    if (problem == RequirementsDriver::name) {
        return verify_problem<RequirementsDriver>(arguments);
    }
    if (problem == RankDriver::name) {
        return verify_problem<RankDriver>(arguments);
    }
    if (problem == PeriodsDriver::name) {
        return verify_problem<PeriodsDriver>(arguments);
    }
    if (!CommandLine(opening, closing).parse(arguments)) {
        return status::done;
    }
    throw UsageError("the word after verify must be requirements, rank or periods");
}

}  // namespace potentia::cli
