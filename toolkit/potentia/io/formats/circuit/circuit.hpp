#pragma once

// The one netlist that AIGER, BLIF and bench are read into, and written from.

#include <potentia/io/table/table.hpp>
#include <potentia/io/text/text_writer.hpp>

namespace potentia::io::detail {

struct Wire {
    std::uint32_t signal = 0;
    bool is_inverted = false;
};

struct Signal {
    enum class Kind { input, gate, latch };

    std::string name;
    Kind kind = Kind::gate;
    /// Where it is defined; 0 if the format has no lines there.
    std::size_t line = 0;
    std::vector<Wire> fanins = {};
    /// A gate's rows, end to end. Each has 0, 1 or - for each fanin, and then a line break.
    std::string cover = {};
    /// What a gate gives where a row matches. Elsewhere it gives the opposite.
    bool value = true;

    bool is_constant() const { return kind == Kind::gate && fanins.empty(); }
};

struct Circuit {
    struct Output {
        std::string name;
        Wire wire;
        std::size_t line = 0;
    };

    std::string name;
    /// The inputs come in the order of their ports.
    std::vector<Signal> signals = {};
    std::vector<Output> outputs = {};

    /// By signal, its vertex in the table: they count up, but a constant has `none`.
    std::vector<Vertex> vertices() const;
};

/// Adds the vertices and arcs. A name that is taken is made
/// longer.
Table tabulate(Circuit circuit, const Schema& schema, TableBuilder table);

/// For the formats in which signals go by name, and may be used before they are defined.
class Netlist {
public:
    /// The schema must outlive this.
    Netlist(const std::string& file, const Schema& schema) : table(file, schema), schema_(schema) {}

    /// Each is for the table's current line. The signal lasts until the next call.
    Signal& define(std::string_view name, Signal::Kind kind,
                   std::span<const std::string_view> fanins = {});
    void add_output(std::string_view name);

    /// Throws InputError for a signal that is not defined.
    Table finish(std::string name) &&;

    TableBuilder table;

private:
    std::uint32_t find(std::string_view name);

    const Schema& schema_;
    Circuit circuit_;
    std::vector<std::string> names_;
    NameIndex index_;
    /// By name, its signal, or `none` if it has not been defined; and the line of its first use.
    std::vector<std::pair<std::uint32_t, std::size_t>> uses_;
};

/// In both, a latch starts at 0, and its wire is not inverted. AIGER needs each gate to come after
/// its fanins, and makes ANDs of any other gate.
void write_aiger(TextWriter& out, const Circuit& circuit, bool is_binary);
void write_blif(TextWriter& out, const Circuit& circuit);

}  // namespace potentia::io::detail
