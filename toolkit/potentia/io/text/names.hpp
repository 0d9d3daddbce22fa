#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/message.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace potentia::io::detail {

/// A hash table over a list of names that is kept elsewhere, and that only grows.
class NameIndex {
public:
    /// `none` if no name added so far is `name`.
    Vertex find(const std::vector<std::string>& names, std::string_view name) const;
    void add(const std::vector<std::string>& names, Vertex vertex);
    /// A new name goes to the end of `names`.
    Vertex find_or_add(std::vector<std::string>& names, std::string_view name);
    /// find() reads a slot and then a name. These ask for the memory of each in turn, so that other
    /// work can fill the two waits. The first gives the hash, and the second the likely vertex.
    std::uint32_t expect(std::string_view name) const;
    Vertex foresee(const std::vector<std::string>& names, std::uint32_t hash) const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        Vertex vertex = none;
    };

    /// The position of the wanted slot, or else of a free one.
    std::size_t probe(std::uint32_t hash, auto is_wanted) const;
    void place(Slot slot);

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t count_ = 0;
};

/// Finds the vertex that an option or a side file names. Numbered vertices go by their numbers.
class VertexFinder {
public:
    /// `noun` is what messages call a vertex. The graph must outlive this.
    explicit VertexFinder(const Digraph& graph, std::string noun = "vertex");

    /// Also finds a name as our CSV spells it.
    std::optional<Vertex> find(std::string_view name) const;

    /// The same for a cell of a table, where an apostrophe may guard a name like a formula.
    std::optional<Vertex> find_cell(std::string_view name) const;

    /// For a name in a file, and for one in an option. Throws InputError with the nearest name.
    Vertex at(std::string_view name, const std::string& file, std::size_t line) const;
    Vertex at(std::string_view name, const Setting& option) const;

private:
    std::string complaint(std::string_view name) const;

    const Digraph& graph_;
    std::string noun_;
    NameIndex index_;
};

/// Finds, in time that does not grow with their number, one of many names that another may be a
/// slip for: they differ in letter case, punctuation, leading zeros, or by one letter.
class NearNames {
public:
    explicit NearNames(const std::vector<std::string>& names);

    std::optional<Vertex> find(std::string_view name) const;

private:
    /// Sorted by the hash of a form of the name.
    std::vector<std::pair<std::size_t, Vertex>> forms_;
};

}  // namespace potentia::io::detail
