// A graph of a GraphML file, with the graphs nested in it. Nothing is fetched.

#include <potentia/io/formats/readers.hpp>

#include <potentia/io/formats/records.hpp>
#include <potentia/io/formats/xml_pieces.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <map>

namespace potentia::io::detail {
namespace {

constexpr int deepest_element = 256;

/// What the XML declaration says, if that is not UTF-8.
std::string declared_encoding(std::string_view text) {
    const std::string_view declaration =
        text.substr(0, text.starts_with("<?xml") ? text.find('>') + 1 : 0);
    pugi::xml_document document;
    document.load_buffer(declaration.data(), declaration.size(),
                         pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    const std::string name = document.first_child().attribute("encoding").value();
    // Text in which the declaration can be read byte by byte is not UTF-16, whatever it says.
    return lower_case(name).starts_with("utf") ? "" : name;
}

/// yEd keeps the label of a node or an edge in its shape.
pugi::xml_node yed_label(pugi::xml_node data) {
    return data.first_child().find_child(
        [](pugi::xml_node it) { return tag_of(it) == "NodeLabel" || tag_of(it) == "EdgeLabel"; });
}

class GraphmlReader {
public:
    GraphmlReader(const Source& source, TableBuilder& table) : source_(source), table_(table) {}

    void read() {
        const pugi::xml_node graph = load();
        walk(graph, {true, is_directed_by_default(graph, true)}, 0);
        // The run may be in another graph.
        xml_.for_each_piece([](pugi::xml_node /*piece*/) {});
        require_well_formed();
        const Vertex declared = table_.graph().vertex_count;
        for (const auto& [edge, source, target] : waiting_) {
            table_.move_to(of_edges_.records.line(edge));
            of_edges_.ends[edge] = {table_.vertex(source), table_.vertex(target)};
        }
        read_elements(elements(of_nodes_), elements(of_edges_), table_);
        if (table_.graph().vertex_count > declared) {
            table_.refuse_lookalikes();
        }
    }

private:
    struct Level {
        bool is_graph;
        /// The edgedefault in force.
        bool is_directed;
    };

    /// The nodes, or the edges.
    struct Kind {
        /// Of their keys, by id. Keys may share a name: NetworkX writes one for whole weights and
        /// one for others.
        std::map<std::string, std::string, std::less<>> names;
        /// By name.
        std::map<std::string, std::string> defaults;
        Records records;
        std::vector<Ends> ends;
        std::vector<bool> is_directed;
    };

    static Elements elements(const Kind& all) {
        return counted(all.ends.size(), [&](std::size_t at, Element& element) {
            element.line = all.records.line(at);
            element.from = all.ends[at].from;
            element.to = all.ends[at].to;
            element.is_directed = all.is_directed[at];
            element.attributes.assign(all.defaults.begin(), all.defaults.end());
            all.records.for_each(at, [&](std::string_view name, std::string_view text, bool) {
                element.attributes.emplace_back(name, text);
            });
        });
    }

    void move_to(std::size_t offset) {
        table_.move_to(lines_.at(static_cast<std::ptrdiff_t>(offset)));
    }
    void move_to(pugi::xml_node node) { move_to(xml_.offset_of(node)); }

    void require_well_formed() {
        if (const pugi::xml_parse_result& result = xml_.result(); !result) {
            const std::size_t offset = std::min<std::size_t>(result.offset, source_.text.size());
            move_to(offset);
            const bool is_cut = source_.text.find('<', offset + 1) == std::string::npos &&
                                !trim(source_.text).ends_with("graphml>");
            table_.fail("the XML is not well formed: " + lower_case(result.description()) +
                        (is_cut ? "; is the file cut short?" : ""));
        }
    }

    pugi::xml_node load() {
        require_well_formed();
        const pugi::xml_document& document = xml_.frame();
        for (const pugi::xml_node node : document.children()) {
            move_to(node);
            if (node.type() == pugi::node_doctype &&
                std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos) {
                table_.fail(
                    "the DOCTYPE declares entities, which are never expanded; write out their "
                    "text");
            }
            if (node.type() == pugi::node_element && node != document.document_element()) {
                table_.fail("a second document begins here; give each graph a file of its own");
            }
        }
        const pugi::xml_node root = document.document_element();
        if (tag_of(root) != "graphml") {
            table_.fail("the outermost element is " + excerpt(root.name()) + ", not 'graphml'");
        }
        std::vector<pugi::xml_node> graphs;
        std::vector<std::string> ids;
        for (const pugi::xml_node child : root.children()) {
            if (tag_of(child) == "key") {
                add_key(child);
            } else if (tag_of(child) == "graph") {
                graphs.push_back(child);
                ids.emplace_back(child.attribute("id").value());
            }
        }
        if (graphs.empty()) {
            table_.fail("there is no 'graph' element");
        }
        return graphs[table_.choose_graph(ids)];
    }

    void add_key(pugi::xml_node key) {
        const std::string_view domain = key.attribute("for").as_string("all");
        const std::string id = key.attribute("id").value();
        const std::string name = key.attribute("attr.name").as_string(id.c_str());
        const std::string otherwise(trim(text_in(child_named(key, "default"))));
        for (auto [keys, own] : {std::pair{&of_nodes_, "node"}, {&of_edges_, "edge"}}) {
            if (domain == own || domain == "all") {
                keys->names[id] = name;
                if (!otherwise.empty()) {
                    keys->defaults[name] = otherwise;
                }
            }
        }
        if (domain != "edge" && header_key(name) == "label") {
            label_keys_.insert(id);
        }
        if (of_nodes_.defaults.size() + of_edges_.defaults.size() > most_attributes) {
            table_.fail(too_many_attributes());
        }
    }

    bool is_directed_by_default(pugi::xml_node graph, bool otherwise) {
        const std::string word = lower_case(graph.attribute("edgedefault").value());
        if (!word.empty() && word != "directed" && word != "undirected") {
            move_to(graph);
            table_.fail("edgedefault must be directed or undirected, not " + excerpt(word));
        }
        return word.empty() ? otherwise : word == "directed";
    }

    /// `level` is that of the parent, which is `depth` below the graph.
    void walk(pugi::xml_node parent, Level level, int depth) {
        for (pugi::xml_node child = parent.first_child(); !child.empty();
             child = child.next_sibling()) {
            if (xml_.stands_for_run(child)) {
                xml_.for_each_piece([&](pugi::xml_node piece) { walk(piece, level, depth); });
            } else {
                visit(child, level, depth);
            }
        }
    }

    void visit(pugi::xml_node element, Level level, int depth) {
        const std::string_view tag = tag_of(element);
        if (depth >= deepest_element || tag != "data") {
            move_to(element);
        }
        if (depth >= deepest_element) {
            table_.fail(say("elements nest deeper than the limit of {}", deepest_element));
        }
        if (tag == "locator" || tag == "hyperedge") {
            table_.fail(
                tag == "locator"
                    ? "a locator points to another file, which is never fetched; put its graph here"
                    : "a hyperedge is not an arc; write it as edges");
        }
        if (level.is_graph && tag == "node") {
            add_node(element);
        } else if (level.is_graph && tag == "edge") {
            add_edge(element, level.is_directed);
        }
        const bool is_graph = tag == "graph";
        walk(element,
             {is_graph,
              is_graph ? is_directed_by_default(element, level.is_directed) : level.is_directed},
             depth + 1);
    }

    void add_node(pugi::xml_node node) {
        const Vertex vertex =
            table_.new_vertex(required(node, "id"), "; give each an id of its own");
        for (const pugi::xml_node data : node.children()) {
            const bool is_label = label_keys_.contains(data.attribute("key").value());
            table_.set_label(vertex, trim(text_in(is_label ? data : yed_label(data))));
        }
        if (table_.schema().read_vertex_rows) {
            keep(node, {vertex, vertex}, true, of_nodes_);
        }
    }

    void add_edge(pugi::xml_node edge, bool is_directed) {
        const std::string_view source = required(edge, "source");
        const std::string_view target = required(edge, "target");
        // Looking up a name waits for memory twice, so the next edge's are asked for early.
        const pugi::xml_node next = edge.next_sibling();
        const std::uint32_t next_tail = table_.expect(next.attribute("source").value());
        const std::uint32_t next_head = table_.expect(next.attribute("target").value());
        const Ends ends{table_.find(source), table_.find(target)};
        if (ends.from == none || ends.to == none) {
            waiting_.emplace_back(of_edges_.ends.size(), source, target);
        }
        keep(edge, ends, edge.attribute("directed").as_bool(is_directed), of_edges_);
        table_.foresee(next_tail);
        table_.foresee(next_head);
    }

    std::string_view required(pugi::xml_node element, const char* attribute) const {
        const std::string_view value = element.attribute(attribute).value();
        if (value.empty()) {
            table_.fail("the " + std::string(tag_of(element)) + " has no " + attribute +
                        "; add it");
        }
        return value;
    }

    /// Data whose key is not declared goes by the key's id.
    void keep(pugi::xml_node holder, Ends ends, bool is_directed, Kind& kind) {
        kind.ends.push_back(ends);
        kind.is_directed.push_back(is_directed);
        kind.records.add(table_.line(), {});
        for (pugi::xml_attribute own = holder.first_attribute(); !own.empty();
             own = own.next_attribute()) {
            if (const std::string_view name = own.name();
                !name.starts_with("source") && !name.starts_with("target") && name != "id" &&
                name != "directed" && name.find_first_of(".:") == std::string_view::npos) {
                kind.records.add_to_last(names_(own.name()), own.value());
            }
        }
        for (pugi::xml_node data = holder.first_child(); !data.empty();
             data = data.next_sibling()) {
            const std::string_view id = data.attribute("key").value();
            if (id.empty() || tag_of(data) != "data") {
                continue;
            }
            const auto key = kind.names.find(id);
            const std::string* name =
                key == kind.names.end() ? names_(std::string(id)) : &key->second;
            if (data.first_child().empty()) {
                kind.records.add_to_last(name, data.value());
            } else if (const pugi::xml_node label = yed_label(data); !label.empty()) {
                kind.records.add_to_last(names_("label"), text_in(label));
            } else {
                kind.records.add_to_last(name, text_in(data));
            }
        }
    }

    const Source& source_;
    TableBuilder& table_;
    XmlPieces xml_{source_.text};
    LineCounter lines_{source_.text};

    FieldNames names_;
    /// The nodes are kept only if the problem has a use for their attributes.
    Kind of_nodes_;
    Kind of_edges_;
    std::set<std::string, std::less<>> label_keys_;
    /// The edges, with their ends, that came before their nodes.
    std::vector<std::tuple<std::size_t, std::string, std::string>> waiting_;
};

}  // namespace

void read_graphml(const Source& source, TableBuilder& table) {
    const std::string encoding = source.decoded ? "" : declared_encoding(source.text);
    const auto text =
        encoding.empty() ? nullptr : as_text({source.name, source.text, false, encoding});
    GraphmlReader(text ? *text : source, table).read();
}

}  // namespace potentia::io::detail
