#pragma once

#include <potentia/io/detail/names.hpp>
#include <potentia/io/detail/table.hpp>

namespace potentia::io::detail {

/// Fills a Table, and refuses with InputError what no format may hold.
class TableBuilder {
public:
    /// The schema must outlive this.
    TableBuilder(const Source& source, const Schema& schema);

    /// The line to which the arcs, errors and warnings that follow belong; 0 if it is not known.
    void move_to(std::size_t line) { line_ = line; }
    std::size_t line() const { return line_; }
    const std::string& file() const { return table_.origin.file; }
    Origin& origin() { return table_.origin; }

    /// The vertex of that name, which is added if it is new.
    Vertex vertex(std::string_view name);
    /// Instead of names: the vertices are 1..count.
    void number_vertices(Vertex count);
    const Digraph& graph() const { return table_.graph; }

    void add_arc(Vertex from, Vertex to, Number value);
    /// An arc each way, if the problem takes edges.
    void add_edge(Vertex one, Vertex other, const Number& value);
    /// For the last arc added.
    void set_extra(std::size_t extra, Number value);

    /// Warns of names that may be one name typed in two ways.
    void warn_of_lookalikes();
    void warn(const std::string& message) { table_.origin.warn(line_, message); }
    [[noreturn]] void fail(const std::string& message) const;

    Table finish() &&;

private:
    Vertex add_vertex(std::string_view name);

    const Schema& schema_;
    Table table_;
    NameIndex index_;
    std::size_t line_ = 0;
};

}  // namespace potentia::io::detail
