#include <potentia/io/formats/readers.hpp>

#include <potentia/io/formats/dot/graph.hpp>
#include <potentia/io/table/arc_attributes.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <unordered_map>

namespace potentia::io::detail {
namespace {

/// A label on one line, with its escapes carried out.
std::string as_shown(std::string_view label, std::string_view name) {
    std::string text;
    for (std::size_t at = 0; at < label.size(); ++at) {
        const bool is_escape = label[at] == '\\' && at + 1 < label.size();
        const char c = label[is_escape ? ++at : at];
        if (is_escape && c == 'N' && text.size() < label.size()) {
            text += name;
        } else {
            text += is_escape && (c == 'n' || c == 'l' || c == 'r') ? ' ' : c;
        }
    }
    return std::string(trim(text));
}

class DotReader {
public:
    DotReader(const Source& source, const Schema& schema)
        : schema_(schema), table_(source.name, schema), dot_(source, table_.origin()) {
        const std::string charset = header_key(attribute(dot_.root(), "charset"));
        is_latin1_ = !source.decoded && (charset == "latin1" || charset == "l1" ||
                                         charset == "iso88591" || charset == "isoir100");
    }

    Table read(const ReadOptions& options) && {
        for (Agnode_t* node : dot_.nodes()) {
            add_vertex(node);
        }
        add_arcs(options);
        table_.move_to(0);
        if (schema_.read_layout) {
            schema_.read_layout(dot_, table_);
        }
        return std::move(table_).finish();
    }

private:
    std::string in_utf8(std::string_view text) const {
        Source piece{table_.file(), std::string(text)};
        decode(piece, is_latin1_ ? "ISO-8859-1" : "");
        return std::move(piece.text);
    }

    void add_vertex(Agnode_t* node) {
        const std::string name = in_utf8(dot_.name(node));
        const Vertex next = table_.graph().vertex_count;
        if (table_.vertex(name) != next) {
            table_.fail("two nodes are called " + excerpt(name) +
                        ", with an accent or a space encoded in two ways; spell them alike");
        }
        vertices_[node] = next;
        for (std::size_t role = 0; role < schema_.vertex_roles.size(); ++role) {
            const auto text = attribute(node, std::string(schema_.vertex_roles[role].name));
            table_.set_cell(role, next, text == "\\N" ? "" : as_shown(in_utf8(text), name));
        }
    }

    void add_arcs(const ReadOptions& options) {
        std::vector<Agsym_t*> symbols;
        std::vector<std::string> names;
        for (Agsym_t* symbol = nullptr;
             (symbol = agnxtattr(dot_.root(), AGEDGE, symbol)) != nullptr;) {
            symbols.push_back(symbol);
            names.emplace_back(symbol->name);
        }
        ArcAttributes attributes(std::move(names), options, table_);
        const bool is_directed = agisdirected(dot_.root()) != 0;
        // dot itself ranks by the arrow as written, whichever way it is drawn.
        bool minds_direction = is_directed && !schema_.read_layout;
        for (std::size_t index = 0; index < dot_.edges().size(); ++index) {
            Agedge_t* edge = dot_.edges()[index];
            table_.move_to(dot_.line(index));
            attributes.add(vertices_[agtail(edge)], vertices_[aghead(edge)], is_directed,
                           [&](std::size_t name) { return agxget(edge, symbols[name]); });
            const std::string_view dir = minds_direction ? attribute(edge, "dir") : "";
            if (!dir.empty() && dir != "forward") {
                table_.warn("dir=" + excerpt(dir) +
                            " is not honoured: each arc runs as its -> is written");
                minds_direction = false;
            }
        }
    }

    const Schema& schema_;
    TableBuilder table_;
    DotGraph dot_;
    bool is_latin1_ = false;
    std::unordered_map<Agnode_t*, Vertex> vertices_;
};

}  // namespace

Table read_dot(const Source& bytes, const Schema& schema, const ReadOptions& options) {
    const auto source = as_text(bytes);
    Table table = DotReader(*source, schema).read(options);
    table.origin.dot = std::make_shared<const Source>(*source);
    return table;
}

}  // namespace potentia::io::detail
