#include <potentia/io/detail/csv_answer.hpp>

#include <csv.h>

namespace potentia::io::detail {

std::string csv_text(std::string text) {
    const bool is_negative_number = text.size() > 1 && text.front() == '-' &&
                                    text.find_first_not_of("0123456789.", 1) == std::string::npos;
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string::npos &&
        std::string_view("=+-@").find(text[first]) != std::string_view::npos &&
        !is_negative_number) {
        text.insert(0, 1, '\'');
    }
    // A spreadsheet may split at semicolons or tabs too, and a formula could begin there.
    if (first == 0 && text.back() != ' ' && text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '"');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

void write_csv(TextWriter& out, const Input<periods::Problem>& input,
               const periods::Solution& solution) {
    const periods::Problem& problem = input.problem;
    out << "vertex,period,phase,component\n";
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        out << csv_text(problem.graph.name(vertex)) << "," << solution.periods[vertex] << ","
            << solution.phases[vertex] << "," << solution.components[vertex] << "\n";
    }
}

}  // namespace potentia::io::detail
