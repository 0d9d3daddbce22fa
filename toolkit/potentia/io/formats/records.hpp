#pragma once

// The nodes and edges of JSON, GML or GraphML, which may come in any order.

#include <potentia/io/table/attributes.hpp>

#include <array>
#include <deque>
#include <map>

namespace potentia::io::detail {

/// Objects, each a few named scalars.
class Records {
public:
    struct Field {
        /// It must outlive the records.
        const std::string* name;
        std::string text;
        bool is_number = false;
    };
    using Fields = std::vector<Field>;

    void add(std::size_t line, const Fields& fields);
    void add_to_last(const std::string* name, std::string_view text, bool is_number = false);
    std::size_t size() const { return heads_.size(); }
    std::size_t line(std::size_t record) const { return heads_[record].line; }

    /// `visit` gets each name and text, and whether that is a number.
    void for_each(std::size_t record, auto visit) const {
        for (std::size_t at = record == 0 ? 0 : heads_[record - 1].end; at < heads_[record].end;
             ++at) {
            const std::size_t start = at == 0 ? 0 : entries_[at - 1].end;
            visit(std::string_view(*entries_[at].name),
                  std::string_view(text_.data() + start, entries_[at].end - start),
                  entries_[at].is_number != 0);
        }
    }

    struct Value {
        std::string_view text = {};
        bool is_number = false;
    };
    /// Empty if it has none.
    Value find(std::size_t record, std::string_view name) const;

private:
    struct Entry {
        const std::string* name;
        std::uint64_t end : 63;
        std::uint64_t is_number : 1;
    };

    struct Head {
        std::size_t line;
        /// Of its entries.
        std::size_t end;
    };

    std::string text_;
    std::vector<Entry> entries_;
    std::vector<Head> heads_;
};

/// Keeps one copy of each name of a field.
class FieldNames {
public:
    const std::string* operator()(const std::string& name) {
        const std::string*& known = recent_[(name.size() + name[0]) % recent_.size()];
        return known != nullptr && *known == name ? known : known = &*names_.insert(name).first;
    }

private:
    std::set<std::string> names_;
    std::array<const std::string*, 64> recent_{};
};

/// A node has an `id` or a `name`, and an edge a `source` and a `target`, and perhaps `directed`.
struct RecordedGraph {
    std::string name;
    bool is_directed = true;
    /// If all labels differ, the vertices go by them.
    bool prefers_labels = false;
    Records nodes = {};
    Records edges = {};
    /// By the id of a port, that of its node.
    std::map<std::string, std::string, std::less<>> ports = {};
};

/// Of the one that the options choose. They may ignore the `other_names`. Throws InputError.
void read_records(const std::deque<RecordedGraph>& graphs, TableBuilder& table,
                  std::vector<std::string> other_names = {});

}  // namespace potentia::io::detail
