#include <potentia/io/formats/records.hpp>

#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <array>

namespace potentia::io::detail {
namespace {

constexpr std::array end_keys{"source", "target"};

class RecordReader {
public:
    RecordReader(const RecordedGraph& graph, TableBuilder& table) : graph_(graph), table_(table) {}

    void read(std::vector<std::string> other_names) {
        add_nodes();
        const bool is_by_position = gives_positions();
        std::vector<Ends> ends(edges_.size());
        std::array<std::uint32_t, 2> coming{};
        for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
            // Looking up a name waits for memory twice, so the next few are asked for early.
            for (std::size_t end = 0; end < 2 && edge + 2 < edges_.size(); ++end) {
                table_.foresee(std::exchange(
                    coming[end], table_.expect(edges_.find(edge + 2, end_keys[end]).text)));
            }
            table_.move_to(edges_.line(edge));
            ends[edge] = {end_of(edge, "source", is_by_position),
                          end_of(edge, "target", is_by_position)};
        }
        const auto node_at = [&](std::size_t at, Element& node) {
            node.from = static_cast<Vertex>(at);
            node.line = nodes_.line(at);
            nodes_.for_each(at, [&](std::string_view name, std::string_view text, bool) {
                node.attributes.emplace_back(name, name == "name" ? "" : text);
            });
        };
        const auto edge_at = [&](std::size_t at, Element& edge) {
            edge.from = ends[at].from;
            edge.to = ends[at].to;
            edge.is_directed = graph_.is_directed;
            edge.line = edges_.line(at);
            edges_.for_each(at, [&](std::string_view name, std::string_view text, bool) {
                if (name == "directed" || name == "undirected") {
                    edge.is_directed = text.empty()
                                           ? edge.is_directed
                                           : has_words(text, words::no) == (name == "undirected");
                } else if (name != "source" && name != "target") {
                    edge.attributes.emplace_back(name, text);
                }
            });
        };
        read_elements(counted(nodes_.size(), node_at), counted(edges_.size(), edge_at), table_,
                      std::move(other_names));
    }

private:
    /// Its id, or else its name.
    Records::Value id_of(std::size_t node) const {
        const Records::Value id = nodes_.find(node, "id");
        return id.text.empty() ? nodes_.find(node, "name") : id;
    }

    bool has_own_labels() const {
        std::set<std::string_view> seen{""};
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (!seen.insert(nodes_.find(node, "label").text).second) {
                return false;
            }
        }
        return true;
    }

    void add_nodes() {
        const bool goes_by_label = graph_.prefers_labels && has_own_labels();
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            table_.move_to(nodes_.line(node));
            const std::string_view given = id_of(node).text;
            const std::string id = given.empty() ? std::to_string(node) : std::string(given);
            const std::string_view label = nodes_.find(node, "label").text;
            const Vertex vertex =
                table_.new_vertex(goes_by_label ? label : id, "; give each an id of its own");
            if (!goes_by_label) {
                table_.set_label(vertex, label.empty() ? nodes_.find(node, "name").text : label);
            } else if (!by_id_.emplace(id, vertex).second) {
                table_.fail(say("a second node has the id {}; give each its own", excerpt(id)));
            }
        }
    }

    /// As D3 and the first NetworkX did: the ends are numbers, and the nodes go by text.
    bool gives_positions() const {
        bool has_ids = true;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (id_of(node).is_number) {
                return false;
            }
            has_ids &= !nodes_.find(node, "id").text.empty();
        }
        for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
            for (const char* key : end_keys) {
                const auto [text, is_number] = edges_.find(edge, key);
                if (!is_number || parse_whole(text).value_or(none) >= nodes_.size()) {
                    return false;
                }
                has_ids &= table_.has(text);
            }
        }
        return !has_ids;
    }

    Vertex end_of(std::size_t edge, const char* key, bool is_by_position) {
        std::string_view name = edges_.find(edge, key).text;
        if (name.empty()) {
            table_.fail(say("the edge has no '{}'; add it", key));
        }
        if (is_by_position) {
            return parse_whole(name).value_or(0);
        }
        if (const auto port = graph_.ports.find(name);
            port != graph_.ports.end() && !table_.has(name)) {
            name = port->second;
        }
        const auto known = by_id_.find(name);
        const Vertex vertex = known != by_id_.end() ? known->second
                              : by_id_.empty()      ? table_.vertex(name)
                                                    : none;
        if (nodes_.size() > 0 && vertex >= nodes_.size()) {
            table_.fail("no node has the id " + excerpt(name) + "; add it to the nodes");
        }
        return vertex;
    }

    const RecordedGraph& graph_;
    const Records& nodes_ = graph_.nodes;
    const Records& edges_ = graph_.edges;
    TableBuilder& table_;
    /// Only if the vertices go by their labels.
    std::map<std::string, Vertex, std::less<>> by_id_;
};

}  // namespace

void Records::add(std::size_t line, const Fields& fields) {
    heads_.push_back({line, entries_.size()});
    for (const auto& [name, text, is_number] : fields) {
        add_to_last(name, text, is_number);
    }
}

void Records::add_to_last(const std::string* name, std::string_view text, bool is_number) {
    text_ += text;
    entries_.push_back({name, text_.size() & (~std::uint64_t{0} >> 1), is_number});
    ++heads_.back().end;
}

Records::Value Records::find(std::size_t record, std::string_view name) const {
    Value value;
    for_each(record, [&](std::string_view own, std::string_view text, bool is_number) {
        value = own == name ? Value{text, is_number} : value;
    });
    return value;
}

void read_records(const std::deque<RecordedGraph>& graphs, TableBuilder& table,
                  std::vector<std::string> other_names) {
    std::vector<std::string> names(graphs.size());
    std::ranges::transform(graphs, names.begin(), &RecordedGraph::name);
    RecordReader(graphs[table.choose_graph(names)], table).read(std::move(other_names));
}

}  // namespace potentia::io::detail
