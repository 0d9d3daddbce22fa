#pragma once

#include <potentia/io/table/table.hpp>

#include <functional>

namespace potentia::io::detail {

/// Turns the edges of DOT, GraphML or JSON, with their attributes, into arcs of a table.
class ArcAttributes {
public:
    /// The text of one edge's attribute, by its position among the names; empty if it has none.
    using Lookup = std::function<std::string_view(std::size_t)>;

    /// `names` are the attributes that edges may have. Throws InputError if options.columns names
    /// another.
    ArcAttributes(std::vector<std::string> names, TableBuilder& table);

    void add(Vertex from, Vertex to, bool is_directed, const Lookup& lookup);

private:
    std::optional<Number> number(std::size_t role, const Lookup& lookup) const;
    void warn_of_unread_value(const Lookup& lookup);

    std::vector<std::string> names_;
    /// The value, then the extras.
    std::vector<Role> roles_;
    std::vector<std::size_t> positions_;
    /// If no attribute is the value: those that its author may have meant for it.
    std::vector<std::size_t> suspects_;
    TableBuilder& table_;
};

}  // namespace potentia::io::detail
