// Graphs in JSON, as NetworkX, D3, ELK, dagre, Cytoscape, graphology and the JSON Graph Format have
// them.

#include <potentia/io/formats/json_events.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/formats/records.hpp>

#include <array>
#include <istream>

namespace potentia::io::detail {
namespace {

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

/// Python writes NaN and Infinity, which JSON lacks. Nothing if there is none.
std::optional<Source> with_words_quoted(const Source& source) {
    const std::string_view text = source.text;
    if (text.find("NaN") == std::string::npos && text.find("Infinity") == std::string::npos) {
        return std::nullopt;
    }
    Source quoted{source.name, ""};
    bool is_in_string = false;
    for (std::size_t at = 0, size = 1; at < text.size(); at += size) {
        const auto words = std::to_array<std::string_view>({"NaN", "Infinity", "-Infinity"});
        const auto word =
            std::ranges::find_if(words, [&](auto it) { return text.substr(at).starts_with(it); });
        const bool is_bare = !is_in_string && word != words.end();
        size = is_bare ? word->size() : text[at] == '\\' ? 2 : 1;
        is_in_string ^= text[at] == '"';
        quoted.text.append(is_bare ? "\"" : "").append(text.substr(at, size)) +=
            is_bare ? "\"" : "";
    }
    return quoted;
}

/// Lets the parser read a text in place, and tells how far it has come.
struct TextBuffer : std::streambuf {
    explicit TextBuffer(const std::string& text) {
        char* start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }
    std::ptrdiff_t offset() const { return gptr() - eback(); }
};

class Document final : public JsonEvents {
public:
    Document(const Source& source, const ReadOptions& options)
        : JsonEvents(source), options_(options), place_(source.text) {
        std::istream stream(&place_);
        nlohmann::json::sax_parse(stream, this);
        if (!has_lists_) {
            fail(1, is_of_yosys_
                        ? "this is a netlist in Yosys's JSON, which is not read; have Yosys "
                          "write_blif or write_aiger instead"
                        : "a graph in JSON has a list 'edges' or 'links', and this has none; give "
                          "each arc a 'source' and a 'target' in such a list, which in a bill are "
                          "the material and the product");
        }
    }

    std::deque<RecordedGraph> graphs{1};
    /// The keys that the options have had passed over.
    std::vector<std::string> ignored;

    bool null() override { return add(""); }
    bool key(std::string& key) override {
        frames_.back().key = key;
        return true;
    }

private:
    /// An object or a list that is open.
    struct Frame {
        enum class Kind {
            graph,
            several,
            /// Lists of records; that of elements has both kinds.
            nodes,
            edges,
            elements,
            ports,
            record,
            /// Inside a record: an object of more fields, and a list that is one field's value.
            fields,
            values,
            /// Inside a record, what only draws it; and outside, what is no part of a graph.
            drawing,
            other,
        };

        Kind kind;
        bool is_list;
        /// The key of the value in hand; in a list of values, that of the list.
        std::string key = {};
        /// Of a frame inside a record: what goes before the names of its fields.
        std::string prefix = {};
    };
    using enum Frame::Kind;

    struct Record {
        Frame::Kind list;
        std::size_t line;
        Records::Fields fields = {};
        /// The ends of an edge, where they come as lists; or the ports of a node.
        std::array<std::vector<std::string>, 2> ends = {};
    };

    std::size_t line() override { return lines_.at(place_.offset() - 1); }

    Frame::Kind kind_in_graph(const std::string& key, bool is_list) {
        is_of_yosys_ |= key == "modules";
        if (is_ignored(key, options_)) {
            ignored.push_back(key);
            return drawing;
        }
        if (key == "adjacency") {
            fail(line(), "lists of neighbours are not read; have NetworkX write node_link_data");
        }
        return is_among(key, {"nodes", "children", "vertices"})              ? nodes
               : is_among(key, {"edges", "links", "arcs"})                   ? edges
               : is_list && key == "elements"                                ? elements
               : is_list && key == "graphs"                                  ? several
               : !is_list && is_among(key, {"graph", "elements", "options"}) ? graph
                                                                             : other;
    }

    Frame frame_in_record(const Frame& outer, bool is_list) {
        const std::string& key = outer.key;
        const bool is_node = outer.kind == record && records_.back().list == nodes;
        if (is_node && is_list && is_among(key, {"ports", "children", "edges"})) {
            return {key == "ports" ? ports : key == "edges" ? edges : nodes, true};
        }
        if (is_among(key, {"position", "points", "sections", "junctionPoints", "style", "viz",
                           "layoutOptions"})) {
            return {drawing, is_list};
        }
        const bool is_transparent =
            is_among(key, {"data", "attributes", "value", "properties", "metadata"});
        return is_list ? Frame{values, true, key, outer.prefix}
                       : Frame{fields, false, "", outer.prefix + (is_transparent ? "" : key + '.')};
    }

    void open(bool is_list) override {
        if (frames_.empty()) {
            has_lists_ = is_list;
            frames_.push_back({is_list ? elements : graph, is_list});
            return;
        }
        const Frame& outer = frames_.back();
        Frame inner{outer.kind, is_list};
        if (outer.kind == graph) {
            inner.kind = kind_in_graph(outer.key, is_list);
        } else if (outer.kind == several) {
            inner.kind = is_list ? other : graph;
            graphs.resize(graphs.size() + (std::exchange(has_listed_graph_, true) ? 1 : 0));
        } else if (outer.kind >= nodes && outer.kind <= ports) {
            inner.kind = record;
            records_.push_back({outer.kind, line(), std::move(spare_fields_)});
            records_.back().fields.clear();
            if (!outer.is_list) {
                records_.back().fields.push_back({names_("key"), outer.key});
            }
        } else if (outer.kind == record || outer.kind == fields) {
            inner = outer.is_list
                        ? Frame{is_list ? values : fields, is_list, next_place(frames_.back())}
                        : frame_in_record(outer, is_list);
        } else if (outer.kind == values) {
            // ELK has a list of labels.
            inner = outer.key == "labels" && !is_list ? Frame{fields, false, "", "label."}
                    : is_list                         ? outer
                                                      : Frame{drawing, false};
        }
        has_lists_ |= inner.kind == edges || inner.kind == elements;
        frames_.push_back(std::move(inner));
    }

    /// An edge may be a list: its source, its target, and its value or its attributes.
    std::string next_place(Frame& list) {
        if (list.key == "end" || records_.back().list == nodes) {
            fail(line(),
                 "a node is an object, and an edge in a list is two ends and perhaps a value");
        }
        list.key = list.key.empty() ? "source" : list.key == "source" ? "target" : "end";
        return list.key == "end" ? "" : list.key;
    }

    bool add(std::string_view text) override {
        if (frames_.empty()) {
            return true;
        }
        Frame& frame = frames_.back();
        if (frame.kind == graph) {
            describe_graph(frame.key, text);
        } else if (frame.kind == nodes && !records_.empty()) {
            fail(line(), "the children of a node must be objects; list any arcs under 'edges'");
        } else if (frame.kind == nodes) {
            graphs.back().nodes.add(
                line(),
                {{names_("id"), frame.is_list ? std::string(text) : frame.key, is_number_}});
        } else if (frame.kind == edges || frame.kind == elements) {
            fail(line(), "the edges must be a list of objects");
        } else if (frame.kind == record && frame.is_list) {
            put(next_place(frame), text, false);
        } else if (frame.kind == values && is_among(frame.key, {"sources", "targets"})) {
            records_.back().ends[frame.key == "sources" ? 0 : 1].emplace_back(text);
        } else if (frame.kind >= record && frame.kind <= values) {
            put(frame.prefix.empty() ? frame.key : frame.prefix + frame.key, text,
                frame.kind != record);
        } else if (frame.kind == other && is_among(frame.key, {"target", "to"}) && depth_ > 2) {
            const std::string& key = std::ranges::find(frames_, other, &Frame::kind)[-1].key;
            fail(line(),
                 say("{} seems to hold edges, which are not read there; move them to 'edges', "
                     "or give {}",
                     excerpt(key), Setting{"ignore", key}));
        }
        return true;
    }

    void describe_graph(const std::string& key, std::string_view text) {
        RecordedGraph& own = graphs.back();
        if (key == "directed" || (key == "type" && text == "undirected")) {
            own.is_directed = key == "directed" && !has_words(text, words::no);
        } else if (key == "id" || (own.name.empty() && is_among(key, {"name", "label"}))) {
            own.name = text;
        }
    }

    Records::Field* find(std::string_view name) {
        Records::Fields& all = records_.back().fields;
        const auto field = std::ranges::find(all, name, [](auto& it) -> auto& { return *it.name; });
        return field == all.end() ? nullptr : &*field;
    }

    /// A value that is a list, such as a pair for a name, is its scalars in a row.
    void put(const std::string& name, std::string_view text, bool is_nested) {
        Records::Fields& all = records_.back().fields;
        const std::string* own = names_(name);
        if (const auto known = std::ranges::find(all, own, &Records::Field::name);
            known == all.end()) {
            if (all.size() == most_attributes) {
                fail(line(), too_many_attributes());
            }
            all.push_back({own, std::string(text), is_number_});
        } else if (frames_.back().kind == values) {
            known->text.append(", ").append(text);
            known->is_number = false;
        } else if (known->text != text &&
                   !(is_nested && (name.starts_with("label.") ||
                                   is_among(name, {"id", "key", "source", "target"})))) {
            fail(line(), "the key " + excerpt(name) + " comes twice; keep one");
        }
    }

    /// Gives a field the name that the reader of records knows, unless another has it.
    bool adopt(const std::string& name, std::initializer_list<std::string_view> others) {
        Records::Field* field = find(name);
        for (const auto* other = others.begin(); field == nullptr && other != others.end();
             ++other) {
            if (field = find(*other); field != nullptr) {
                field->name = names_(name);
            }
        }
        return field != nullptr;
    }

    void close() override {
        if (frames_.back().kind == record) {
            Record& own = records_.back();
            const bool is_edge = own.list == edges ||
                                 (own.list == elements &&
                                  std::ranges::any_of(own.fields, [](const Records::Field& it) {
                                      return is_among(*it.name, {"source", "target", "from", "to"});
                                  }));
            is_edge ? keep_edge(own) : keep_node(own);
            spare_fields_ = std::move(own.fields);
            records_.pop_back();
        }
        frames_.pop_back();
    }

    void keep_node(Record& node) {
        // dagre has the id under v, and graphology under key, beside any attribute 'id'.
        if (Records::Field* id = find("id"); id != nullptr && id != node.fields.data() &&
                                             is_among(*node.fields[0].name, {"v", "key"})) {
            id->name = names_("index");
        }
        const std::string id = adopt("id", {"key", "v"}) ? find("id")->text : "";
        adopt("label", {"label.text"});
        if (node.list == ports) {
            records_.end()[-2].ends[0].push_back(id);
            return;
        }
        for (const std::string& port : node.ends[0]) {
            graphs.back().ports[port] = id;
        }
        graphs.back().nodes.add(node.line, node.fields);
    }

    void rename_fields(Record& edge) {
        // dagre's ends are v and w, and elsewhere w is a weight.
        if (find("source") == nullptr && find("v") != nullptr) {
            const bool has_u = find("u") != nullptr;
            adopt("source", {has_u ? "u" : "v"});
            adopt("target", {has_u ? "v" : "w"});
        }
        adopt("source", {"from", "source.id", "source.name", "src"});
        adopt("target", {"to", "target.id", "target.name", "dst"});
        adopt("label", {"label.text"});
        std::erase_if(edge.fields, [](const Records::Field& it) {
            return it.name->starts_with("source.") || it.name->starts_with("target.") ||
                   it.name->starts_with("label.") ||
                   is_among(*it.name, {"sourcePort", "targetPort"});
        });
        edge_names_.resize(edge.fields.size());
        std::ranges::transform(edge.fields, edge_names_.begin(), &Records::Field::name);
    }

    void keep_edge(Record& edge) {
        auto& [sources, targets] = edge.ends;
        if (sources.size() > 1 && targets.size() > 1) {
            fail(edge.line, "an edge with several sources and several targets is no arc; split it");
        }
        if (!std::ranges::equal(edge.fields, edge_names_, {}, &Records::Field::name)) {
            rename_fields(edge);
        }
        if (sources.empty() || targets.empty()) {
            graphs.back().edges.add(edge.line, edge.fields);
            return;
        }
        const std::size_t count = std::max(sources.size(), targets.size());
        copied_ += (count - 1) * bytes_of(edge);
        if (copied_ > most_copied) {
            fail(edge.line, "edges with several ends repeat too many attributes; split them");
        }
        edge.fields.push_back({names_("source"), ""});
        edge.fields.push_back({names_("target"), ""});
        for (std::size_t at = 0; at < count; ++at) {
            edge.fields.end()[-2].text = sources[at % sources.size()];
            edge.fields.back().text = targets[at % targets.size()];
            graphs.back().edges.add(edge.line, edge.fields);
        }
    }

    static std::size_t bytes_of(const Record& edge) {
        std::size_t bytes = edge.ends[0][0].size() + edge.ends[1][0].size();
        for (const Records::Field& field : edge.fields) {
            bytes += sizeof(field) + field.text.size();
        }
        return bytes;
    }

    static constexpr std::size_t most_copied = std::size_t{1} << 30;

    const ReadOptions& options_;
    TextBuffer place_;
    LineCounter lines_{source_.text};
    FieldNames names_;
    std::vector<Frame> frames_;
    /// Those that are open, each inside the one before.
    std::vector<Record> records_;
    Records::Fields spare_fields_;
    /// Those that the last edge had, once they were put right.
    std::vector<const std::string*> edge_names_;
    std::size_t copied_ = 0;
    bool has_lists_ = false;
    bool has_listed_graph_ = false;
    bool is_of_yosys_ = false;
};

}  // namespace

void read_node_link(const Source& source, TableBuilder& table) {
    const std::optional<Source> quoted = with_words_quoted(source);
    const Document document(quoted ? *quoted : source, table.options());
    read_records(document.graphs, table, document.ignored);
}

}  // namespace potentia::io::detail
