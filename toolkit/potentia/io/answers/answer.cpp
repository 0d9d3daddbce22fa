#include <potentia/io/answers/answer.hpp>

#include <potentia/io/text/words.hpp>

namespace potentia::io::detail {
namespace {

/// Version 1 differs only in the paths of a pipeline.
constexpr int version = 2;

}  // namespace

std::string end_header(const Origin& origin) {
    std::string text;
    for (const auto& [header, cells] : origin.carried) {
        text += ',' + header;
    }
    return text + (origin.shows_labels ? ",label\n" : "\n");
}

std::string end_row(const Origin& origin, const Digraph& graph, Vertex vertex) {
    std::string text;
    for (const auto& [header, cells] : origin.carried) {
        text += cells[vertex].empty() ? "," : ',' + csv_text(cells[vertex]);
    }
    if (origin.shows_labels) {
        const bool has_label = !origin.labels.empty() && !origin.labels[vertex].empty();
        text += ',' + csv_text(has_label ? origin.labels[vertex] : graph.name(vertex));
    }
    return text += '\n';
}

void write_header(JsonWriter& json, std::string_view problem, const Digraph& graph,
                  const std::string& variant) {
    json.field("format", "potentia-answer");
    json.field("version", version);
    json.field("problem", problem);
    json.field("variant", variant);
    if (!graph.names.empty()) {
        json.field("vertices", graph.names);
    }
}

JsonRecord read_header(const Source& source, const std::string& problem, const Digraph& graph) {
    JsonRecord json(source);
    if (json.has("version") && json.number("version") != 1 && json.number("version") != version) {
        json.fail(
            say("this answer has format version {} and this potentia reads versions 1 to {}; use a "
                "newer "
                "potentia",
                excerpt(json.text("version")), version));
    }
    if (json.has("problem") && json.text("problem") != problem) {
        json.fail("this is an answer to " + excerpt(json.text("problem")) + ", not to " + problem);
    }
    require_vertices(json, graph);
    return json;
}

void require_vertices(const JsonRecord& json, const Digraph& graph) {
    if (json.has("vertices") && !graph.names.empty() && json.texts("vertices") != graph.names) {
        json.fail("its 'vertices' are not those of the input, in order; is it for another input?");
    }
}

}  // namespace potentia::io::detail
