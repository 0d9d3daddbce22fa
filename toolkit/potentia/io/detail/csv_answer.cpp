#include <potentia/io/detail/csv_answer.hpp>

namespace potentia::io::detail {

void write_csv(TextWriter& out, const requirements::Problem& problem,
               const requirements::Solution& solution) {
    out << "item,gross,stock,make,buy\n";
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        out << problem.graph.name(item) << "," << solution.gross[item] << ",0,"
            << solution.runs[item] * problem.yield(item) << "," << solution.buy[item] << "\n";
    }
}

void write_csv(TextWriter& out, const rank::Problem& problem, const rank::Solution& solution) {
    out << "vertex,rank\n";
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        out << problem.graph.name(vertex) << "," << solution.ranks[vertex] << "\n";
    }
}

void write_csv(TextWriter& out, const periods::Problem& problem,
               const periods::Solution& solution) {
    out << "vertex,period,phase,component\n";
    for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
        out << problem.graph.name(vertex) << "," << solution.periods[vertex] << ","
            << solution.phases[vertex] << "," << solution.components[vertex] << "\n";
    }
}

}  // namespace potentia::io::detail
