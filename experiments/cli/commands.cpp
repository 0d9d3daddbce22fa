#include <cli/commands.hpp>

#include <cli/output.hpp>
#include <cli/status.hpp>
#include <harness/process.hpp>
#include <potentia/io/input_error.hpp>

#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <new>

namespace potentia::cli {
namespace {

struct Command {
    std::string_view name;
    std::string_view summary;
    int (*run)(const Arguments&);
};

constexpr auto commands = std::to_array<Command>({
    {"requirements", "what a bill of materials makes you buy", requirements_command},
    {"rank", "the cheapest integer layering of a DAG", rank_command},
    {"periods", "the gcd of the cycle lengths through each vertex", periods_command},
    {"verify", "judge an answer from this or any other program", verify_command},
    {"generate", "a seeded random graph of a benchmark family", generate_command},
    {"compare", "time variants and peers on datasets, proving each answer", compare_command},
    {"report", "tables and plots of a comparison", report_command},
});

void print_help(std::ostream& out) {
    out << "Usage: potentia COMMAND [ARGUMENTS]\n\n"
           "Exact answers about weighted digraphs, each with a checked proof.\n\nCommands:\n";
    for (const Command& command : commands) {
        out << "  " << std::left << std::setw(14) << command.name << command.summary << '\n';
    }
    out << "\nExamples:\n"
           "  potentia rank data/samples/rank-3.txt\n"
           "  potentia rank --help\n"
           "  potentia --version\n\n"
           "Exit status: 0 done; 1 bad input or no solution; 2 bad usage;\n"
           "3 a check failed or an answer is wrong.\n";
}

int dispatch(const Arguments& arguments) {
    if (arguments.empty()) {
        print_help(std::cerr);
        return status::bad_usage;
    }
    const std::string& name = arguments.front();
    if (name == "help" && arguments.size() > 1) {
        return dispatch({arguments[1], "--help"});
    }
    if (name == "--help" || name == "-h" || name == "help") {
        write_output("-", print_help);
        return status::done;
    }
    if (name == "--version") {
        write_output("-", [](std::ostream& out) { out << "potentia " POTENTIA_VERSION "\n"; });
        return status::done;
    }
    if (name == harness::step_command) {
        return compare_step_command({arguments.begin() + 1, arguments.end()});
    }
    const auto* command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        throw UsageError("there is no command '" + name + "'");
    }
    return command->run({arguments.begin() + 1, arguments.end()});
}

int fail(int status, std::string_view prefix, std::string_view message) {
    std::cerr << prefix << message << '\n';
    return status;
}

}  // namespace

int run(const Arguments& arguments) {
    try {
        return dispatch(arguments);
    } catch (const UsageError& error) {
        const bool known = std::ranges::count(commands, arguments.front(), &Command::name) > 0;
        std::cerr << "potentia: " << error.what() << "\nTry 'potentia "
                  << (known ? arguments.front() + ' ' : "") << "--help'.\n";
        return status::bad_usage;
    } catch (const CheckFailure& error) {
        return fail(status::check_failed, "potentia: ", error.what());
    } catch (const io::InputError& error) {
        return fail(status::bad_input, "", error.what());
    } catch (const std::bad_alloc&) {
        return fail(status::bad_input,
                    "potentia: ", "out of memory; give it more, or use a smaller input");
    } catch (const std::logic_error& error) {
        return fail(status::check_failed, "potentia: internal error: ", error.what());
    } catch (const std::exception& error) {
        return fail(status::bad_input, "potentia: ", error.what());
    }
}

}  // namespace potentia::cli
