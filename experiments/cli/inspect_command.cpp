#include <cli/command_line.hpp>

#include <ostream>

namespace potentia::cli {
namespace {

constexpr const char* inspect_opening =
    " [FILE|-] [OPTIONS]\n\n"
    "Shows how the files are read: the format, the sheet, the separator, the header, what each\n"
    "column is, the rows that are skipped, the first arcs, and the counts. Nothing is solved.\n"
    "It takes the problem's options; 'potentia inspect PROBLEM --help' lists them.\n";

constexpr const char* inspect_closing =
    "Examples:\n"
    "  potentia inspect requirements data/samples/desks-export.csv\n"
    "  potentia inspect rank data/examples/release.gv\n";

}  // namespace

int inspect_command(Problems problems, const Arguments& arguments) {
    task::Request request;
    CommandLine line("Usage: potentia inspect " + names_of(problems) + inspect_opening,
                     inspect_closing);
    line.options(problems, arguments, request.settings);
    if (!line.parse(arguments)) {
        return status::done;
    }
    const Arguments& operands = line.operands(1);
    set_inputs(request, std::span(operands).subspan(1));
    const auto task = task::find_problem(operands[0], problems).load(request);
    write_output("-", [&](std::ostream& out) {
        for (const auto& [name, fact] : task->facts()) {
            out << name << ": " << fact << '\n';
        }
    });
    tell(task->origin().warnings, Severity::warning);
    return status::done;
}

}  // namespace potentia::cli
