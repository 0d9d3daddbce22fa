#include <potentia/task/task.hpp>

#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/io/text/text_writer.hpp>

namespace potentia::task {

std::unique_ptr<Task> ProblemKind::load(const Request& request) const {
    if (!takes_several_inputs && !request.more_inputs.empty()) {
        throw RequestError(say("'{}' is one argument too many: {} reads one file",
                               request.more_inputs.front(), name));
    }
    for (const Setting& setting : request.settings) {
        const Setting bare{setting.option};
        const auto option = std::ranges::find(options, setting.option, &Option::name);
        if (option == options.end()) {
            throw RequestError(say("{} has no option {}", name, bare));
        }
        if (option->value.empty() != setting.value.empty()) {
            throw RequestError(
                say("{} {} value", bare, setting.value.empty() ? "needs a" : "takes no"));
        }
        if (!option->is_repeatable && request.all(option->name).size() > 1) {
            throw RequestError(say("{} is given twice", bare));
        }
    }
    if (std::ranges::count(files_of(request), "-") > 1) {
        throw RequestError("only one of the files can be standard input");
    }
    return open(request);
}

std::vector<std::string> ProblemKind::files_of(const Request& request) const {
    std::vector<std::string> files{request.input};
    files.insert(files.end(), request.more_inputs.begin(), request.more_inputs.end());
    for (const Option& option : options) {
        if (option.names_a_file()) {
            std::ranges::move(request.all(option.name), std::back_inserter(files));
        }
    }
    return files;
}

const ProblemKind::Method& ProblemKind::variant(std::string_view wanted) const {
    return potentia::detail::find_variant<RequestError>(std::span(variants), wanted);
}

void ProblemKind::write_plain(std::ostream& out, const generate::Instance& instance) const {
    const Digraph& graph = instance.graph;
    io::detail::TextWriter text(out);
    text << graph.vertex_count << " " << graph.arc_count() << "\n";
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const Number to = graph.arcs[arc].to + 1;
        const Number& value = instance.values[arc];
        text << graph.arcs[arc].from + 1 << " " << (value_in_middle ? value : to) << " "
             << (value_in_middle ? to : value) << "\n";
    }
    text.flush();
}

std::span<const ProblemKind> problems() {
    static const std::array table{requirements_kind(), rank_kind(), periods_kind(),
                                  pipeline_kind()};
    return table;
}

const ProblemKind& find_problem(std::string_view name, std::span<const ProblemKind> table) {
    const auto kind = std::ranges::find(table, name, &ProblemKind::name);
    if (kind == table.end()) {
        throw RequestError(say("the problem must be {} or {}, not '{}'",
                               listed(table.first(table.size() - 1), &ProblemKind::name),
                               table.back().name, name));
    }
    return *kind;
}

}  // namespace potentia::task
