#include <harness/plain_file.hpp>

#include <ostream>
#include <string>

namespace potentia::harness {

void write_plain(std::ostream& out, const generate::Instance& instance, std::string_view problem) {
    const Digraph& graph = instance.graph;
    const bool value_in_middle = problem == "requirements";
    std::string text =
        std::to_string(graph.vertex_count) + ' ' + std::to_string(graph.arc_count()) + '\n';
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const std::string to = std::to_string(graph.arcs[arc].to + 1);
        const std::string value = instance.values[arc].str();
        text.append(std::to_string(graph.arcs[arc].from + 1)) += ' ';
        text.append(value_in_middle ? value : to) += ' ';
        text.append(value_in_middle ? to : value) += '\n';
        if (text.size() > 1 << 16) {
            out << text;
            text.clear();
        }
    }
    out << text;
}

}  // namespace potentia::harness
