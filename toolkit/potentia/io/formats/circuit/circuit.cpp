#include <potentia/io/formats/circuit/circuit.hpp>

#include <potentia/io/text/words.hpp>

namespace potentia::io::detail {
namespace {

using Kind = Signal::Kind;

void add_vertex(TableBuilder& table, const std::string& name, const char* kind) {
    const Vertex next = table.graph().vertex_count;
    for (std::string mark; table.vertex(name + mark) != next;) {
        mark += mark.empty() ? text_of(" ({})", kind) : text_of(" {}", next);
    }
}

}  // namespace

std::vector<Vertex> Circuit::vertices() const {
    std::vector<Vertex> numbers;
    numbers.reserve(signals.size());
    Vertex count = 0;
    for (const Signal& signal : signals) {
        numbers.push_back(signal.is_constant() ? none : count++);
    }
    return numbers;
}

Table tabulate(Circuit circuit, const Schema& schema, TableBuilder table) {
    std::array<std::size_t, 3> counts{};
    for (const Signal& signal : circuit.signals) {
        table.move_to(signal.line);
        if (!signal.is_constant()) {
            add_vertex(table, signal.name, "signal");
            ++counts[static_cast<std::size_t>(signal.kind)];
        }
    }
    const std::vector<Vertex> vertices = circuit.vertices();
    const auto connect = [&](Wire wire, Vertex user, bool is_latch) {
        if (vertices[wire.signal] != none) {
            table.add_arc(vertices[wire.signal], user, is_latch || !schema.counts_latches ? 1 : 0);
        }
    };
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        const Signal& signal = circuit.signals[index];
        table.move_to(signal.line);
        for (const Wire fanin : signal.fanins) {
            connect(fanin, vertices[index], signal.kind == Kind::latch);
        }
    }
    for (std::size_t index = 0; schema.keeps_circuit && index < circuit.outputs.size(); ++index) {
        const auto& [name, wire, line] = circuit.outputs[index];
        table.move_to(line);
        add_vertex(table, name, "output");
        connect(wire, table.graph().vertex_count - 1, false);
    }
    table.origin().facts.emplace_back(
        "circuit", text_of("inputs {}, outputs {}, gates {}, latches {}", counts[0],
                           circuit.outputs.size(), counts[1], counts[2]));
    table.move_to(0);
    Table whole = std::move(table).finish();
    if (schema.keeps_circuit) {
        whole.circuit = std::make_shared<const Circuit>(std::move(circuit));
    }
    return whole;
}

std::uint32_t Netlist::find(std::string_view name) {
    if (const Vertex known = index_.find(names_, name); known != none) {
        return known;
    }
    const auto next = static_cast<std::uint32_t>(names_.size());
    names_.emplace_back(name);
    index_.add(names_, next);
    uses_.emplace_back(none, table.line());
    return next;
}

Signal& Netlist::define(std::string_view name, Kind kind,
                        std::span<const std::string_view> fanins) {
    const std::uint32_t own = find(name);
    if (const std::uint32_t first = uses_[own].first; first != none) {
        table.fail(say("the signal {} is defined on line {} already; give it one driver",
                       excerpt(name), circuit_.signals[first].line));
    }
    uses_[own].first = static_cast<std::uint32_t>(circuit_.signals.size());
    Signal& signal = circuit_.signals.emplace_back(Signal{std::string(name), kind, table.line()});
    for (const std::string_view fanin : fanins) {
        signal.fanins.push_back({find(fanin)});
    }
    return signal;
}

void Netlist::add_output(std::string_view name) {
    circuit_.outputs.push_back({std::string(name), {find(name)}, table.line()});
}

Table Netlist::finish(std::string name) && {
    for (std::size_t index = 0; index < uses_.size(); ++index) {
        if (uses_[index].first == none) {
            table.move_to(uses_[index].second);
            table.fail(say("the signal {} is never defined; make it an input, or give it a gate",
                           excerpt(names_[index])));
        }
    }
    for (Signal& signal : circuit_.signals) {
        for (Wire& fanin : signal.fanins) {
            fanin.signal = uses_[fanin.signal].first;
        }
    }
    for (Circuit::Output& output : circuit_.outputs) {
        output.wire.signal = uses_[output.wire.signal].first;
    }
    circuit_.name = std::move(name);
    return tabulate(std::move(circuit_), schema_, std::move(table));
}

}  // namespace potentia::io::detail
