// A graph that is in memory already.

#include <potentia/io/arrays.hpp>

#include <potentia/graph/limits.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/arc_attributes.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::io::detail {
namespace {

std::string_view cell(const std::vector<std::string>& cells, std::size_t at) {
    return at < cells.size() ? cells[at] : std::string_view();
}

void add_vertices(const Arrays& arrays, const Schema& schema, TableBuilder& table) {
    const Digraph& graph = arrays.graph;
    if (graph.vertex_count > limits::vertices) {
        table.fail(say("there are more vertices than the limit of {}", limits::vertices));
    }
    if (graph.names.empty()) {
        table.number_vertices(graph.vertex_count, graph.first_number);
    } else if (graph.names.size() != graph.vertex_count) {
        table.fail(
            say("there are {} names for {} vertices", graph.names.size(), graph.vertex_count));
    }
    for (Vertex vertex = 0; vertex < graph.names.size(); ++vertex) {
        if (table.vertex(graph.names[vertex]) != vertex) {
            table.fail("a second vertex is called " + excerpt(graph.names[vertex]));
        }
    }
    for (std::size_t role = 0; role < schema.vertex_roles.size(); ++role) {
        const auto found =
            arrays.vertex_attributes.find(std::string(schema.vertex_roles[role].name));
        for (Vertex vertex = 0;
             found != arrays.vertex_attributes.end() && vertex < table.graph().vertex_count;
             ++vertex) {
            table.set_cell(role, vertex, cell(found->second, vertex));
        }
    }
}

}  // namespace

Table read_arrays(const Source& source, const Schema& schema, const ReadOptions& options) {
    Arrays arrays = source.arrays();
    std::vector<Ends>& arcs = arrays.graph.arcs;
    TableBuilder table(source.name, schema);
    if (options.format || !options.sheet.empty()) {
        table.fail(say("{} and {} are for a file or a table; leave them out", Setting{"from"},
                       Setting{"sheet"}));
    }
    if (!arrays.values.empty() &&
        (arrays.values.size() != arcs.size() || !arrays.arc_attributes.empty())) {
        table.fail("with values, there must be one for each arc, and no attribute of arcs");
    }
    add_vertices(arrays, schema, table);
    std::vector<std::string> names;
    std::vector<const std::vector<std::string>*> columns;
    for (const auto& [name, cells] : arrays.arc_attributes) {
        names.emplace_back(name.empty() ? schema.value.name : name);
        columns.push_back(&cells);
    }
    // Even with no attributes, this refuses an option that names one.
    ArcAttributes attributes(std::move(names), options, table);
    if (options.unit) {
        std::ranges::fill(arrays.values, 1);
    }
    if (!arrays.values.empty() && arrays.is_directed) {
        table.take_arcs(std::move(arcs), std::move(arrays.values));
        return std::move(table).finish();
    }
    for (std::size_t arc = 0; arc < arcs.size(); ++arc) {
        const auto [from, to] = arcs[arc];
        table.move_to(arc + 1);
        table.require_vertices(arcs[arc]);
        if (arrays.values.empty()) {
            attributes.add(from, to, arrays.is_directed,
                           [&](std::size_t name) { return cell(*columns[name], arc); });
        } else {
            table.add_edge(from, to, arrays.values[arc], arrays.is_directed);
        }
    }
    return std::move(table).finish();
}

}  // namespace potentia::io::detail
