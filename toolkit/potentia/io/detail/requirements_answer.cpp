#include <potentia/io/detail/requirements_answer.hpp>

#include <potentia/io/detail/csv_answer.hpp>
#include <potentia/io/detail/json_answer.hpp>

namespace potentia::io::detail {

Vertex plain_count(const Input<requirements::Problem>& input) {
    return input.problem.graph.vertex_count - (input.origin.format == InputFormat::plain ? 1 : 0);
}

void write_plain(TextWriter& out, const Input<requirements::Problem>& input,
                 const requirements::Solution& solution) {
    for (Vertex item = 0; item < plain_count(input); ++item) {
        out << solution.buy[item] << "\n";
    }
}

void write_csv(TextWriter& out, const Input<requirements::Problem>& input,
               const requirements::Solution& solution) {
    const requirements::Problem& problem = input.problem;
    out << "item,gross,stock,make,buy\n";
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        out << csv_text(problem.graph.name(item)) << "," << solution.gross[item] << ",0,"
            << solution.runs[item] * problem.yield(item) << "," << solution.buy[item] << "\n";
    }
}

void write_json(TextWriter& out, const Input<requirements::Problem>& input,
                const requirements::Solution& solution) {
    JsonWriter json = write_header(out, "requirements", input.problem.graph, solution.variant);
    json.field("buy", solution.buy);
    json.field("gross", solution.gross);
    json.field("runs", solution.runs);
    json.close();
}

requirements::Solution read_json(const Source& source, const requirements::Problem& problem) {
    const JsonRecord json = read_header(source, "requirements", problem.graph);
    requirements::Solution solution;
    solution.buy = json.numbers("buy");
    solution.gross = json.numbers("gross");
    solution.runs = json.numbers("runs");
    return solution;
}

}  // namespace potentia::io::detail
