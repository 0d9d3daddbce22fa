#include <potentia/io/detail/json_answer.hpp>

#include <potentia/io/detail/words.hpp>

namespace potentia::io::detail {
namespace {

constexpr int version = 1;
/// Stands for `none` among arc indices.
constexpr int no_arc = -1;

std::vector<Number> spell_arcs(const std::vector<ArcIndex>& arcs) {
    std::vector<Number> numbers;
    numbers.reserve(arcs.size());
    for (const ArcIndex arc : arcs) {
        numbers.push_back(arc == none ? Number(no_arc) : Number(arc));
    }
    return numbers;
}

std::vector<std::uint32_t> read_indices(const JsonRecord& json, const std::string& key) {
    std::vector<std::uint32_t> indices;
    for (const Number& index : json.numbers(key)) {
        if (!index.is_integer() || index < no_arc || index >= none) {
            json.fail("'" + key + "' holds " + excerpt(index.str()) + " where an index belongs");
        }
        indices.push_back(index == no_arc ? none : static_cast<std::uint32_t>(*index.to_int64()));
    }
    return indices;
}

}  // namespace

JsonWriter write_header(TextWriter& out, std::string_view problem, const Digraph& graph,
                        const std::string& variant) {
    JsonWriter json(out);
    json.field("format", "potentia-answer");
    json.field("version", version);
    json.field("problem", problem);
    json.field("variant", variant);
    if (!graph.names.empty()) {
        json.field("vertices", graph.names);
    }
    return json;
}

JsonRecord read_header(const Source& source, const std::string& problem, const Digraph& graph) {
    JsonRecord json(source);
    if (json.has("version") && json.number("version") != version) {
        json.fail("this answer has format version " + excerpt(json.text("version")) +
                  " and this potentia reads version " + std::to_string(version) +
                  "; use a newer potentia");
    }
    if (json.has("problem") && json.text("problem") != problem) {
        json.fail("this is an answer to " + excerpt(json.text("problem")) + ", not to " + problem);
    }
    if (json.has("vertices") && !graph.names.empty() && json.texts("vertices") != graph.names) {
        json.fail("its 'vertices' are not those of the input, in order; is it for another input?");
    }
    return json;
}

void write_json(TextWriter& out, const Input<periods::Problem>& input,
                const periods::Solution& solution) {
    const periods::Problem& problem = input.problem;
    JsonWriter json = write_header(out, "periods", problem.graph, solution.variant);
    json.field("periods", solution.periods);
    json.field("phases", solution.phases);
    json.field("components", solution.components);
    json.field("arcs_from_root", spell_arcs(solution.arcs_from_root));
    json.field("arcs_to_root", spell_arcs(solution.arcs_to_root));
    json.field("distances", solution.distances);
    json.close();
}

periods::Solution read_json(const Source& source, const periods::Problem& problem) {
    const JsonRecord json = read_header(source, "periods", problem.graph);
    periods::Solution solution;
    solution.periods = json.numbers("periods");
    solution.phases = json.numbers("phases");
    solution.components = read_indices(json, "components");
    solution.arcs_from_root = read_indices(json, "arcs_from_root");
    solution.arcs_to_root = read_indices(json, "arcs_to_root");
    solution.distances = json.numbers("distances");
    return solution;
}

}  // namespace potentia::io::detail
