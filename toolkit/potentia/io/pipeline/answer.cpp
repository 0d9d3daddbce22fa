#include <potentia/io/pipeline/answer.hpp>

#include <potentia/io/answers/answer.hpp>
#include <potentia/io/answers/listing.hpp>
#include <potentia/io/text/words.hpp>
#include <potentia/pipeline/check.hpp>
#include <potentia/pipeline/variants.hpp>

namespace potentia::io {
namespace {

using namespace detail;
using pipeline::Problem;
using pipeline::Solution;
using Status = Verdict::Status;

void write_plain(TextWriter& out, const Input<Problem>& /*input*/, const Solution& solution) {
    std::string_view separator;
    for (const pipeline::Stage stage : solution.stages) {
        out << std::exchange(separator, " ") << stage;
    }
    out << "\n";
}

void write_csv(TextWriter& out, const Input<Problem>& input, const Solution& solution) {
    const Digraph& graph = input.problem.graph;
    out << "vertex,stage" << end_header(input.origin);
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        out << csv_text(graph.name(vertex)) << "," << solution.stages[vertex]
            << end_row(input.origin, graph, vertex);
    }
}

pipeline::Stage to_stage(const Number& value, const Source& answer) {
    if (!value.to_int64()) {
        throw InputError(
            answer.name, 0,
            "a stage must be a whole number of at most 64 bits, not " + excerpt(value.decimal()));
    }
    return *value.to_int64();
}

Verdict optimal(const char* reason, const Solution& solution) {
    return {Status::correct,
            text_of("{}: stages {}, clock {}, registers {}", reason, solution.stage_count,
                    solution.clock, solution.registers),
            solution.registers, solution.registers};
}

/// Version 1 lists each path's arcs, and then -1. Each becomes a tree of its own.
void read_listed_paths(const JsonRecord& json, Solution& claim) {
    pipeline::LinkedPath path{none, none};
    for (const ArcIndex arc : json.indices("paths")) {
        if (arc == none) {
            claim.paths.push_back(std::exchange(path, {none, none}));
        } else {
            const auto link = static_cast<std::uint32_t>(claim.links.size());
            claim.links.push_back({arc, path.start});
            path = {link, std::min(path.end, link)};
        }
    }
    if (path.start != none) {
        json.fail("the last of its 'paths' does not end in -1");
    }
}

template <class Pair>
std::vector<Pair> read_pairs(const JsonRecord& json, const std::string& one,
                             const std::string& other) {
    const std::vector<std::uint32_t> ones = json.indices(one);
    const std::vector<std::uint32_t> others = json.indices(other);
    if (ones.size() != others.size()) {
        json.fail(say("its '{}' and '{}' differ in length", one, other));
    }
    std::vector<Pair> pairs(ones.size());
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        pairs[at] = {ones[at], others[at]};
    }
    return pairs;
}

/// Version 1 gives a stage to a circuit's wires and dead logic too. This drops them, and is true if
/// there were any: the certificate is then about another graph.
bool drop_left_out(const Input<Problem>& input, const JsonRecord& json,
                   std::vector<pipeline::Stage>& stages) {
    const std::vector<std::string>& own = input.problem.graph.names;
    if (!input.circuit || stages.size() <= own.size() || !json.has("vertices")) {
        return false;
    }
    const std::vector<std::string> names = json.texts("vertices");
    if (names.size() != stages.size()) {
        return false;
    }
    std::vector<pipeline::Stage> kept;
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (kept.size() < own.size() && names[at] == own[kept.size()]) {
            kept.push_back(stages[at]);
        } else if (!input.circuit->left_out.contains(names[at])) {
            return false;
        }
    }
    stages = std::move(kept);
    return true;
}

Verdict verify_certificate(const Problem& problem, const JsonRecord& json, Solution claim,
                           const Source& answer) {
    claim.stage_count = to_stage(json.number("stage_count"), answer);
    claim.clock = json.number("clock");
    claim.registers = json.number("registers");
    claim.critical_path = json.indices("critical_path");
    claim.flows = json.numbers("flows");
    if (json.has("paths")) {
        read_listed_paths(json, claim);
    } else {
        claim.links = read_pairs<pipeline::Link>(json, "link_arcs", "link_nexts");
        claim.paths = read_pairs<pipeline::LinkedPath>(json, "path_starts", "path_ends");
    }
    const std::optional<Flaw> flaw = check(problem, claim);
    return flaw ? by_certificate(flaw)
                : optimal("the certificate proves the pipeline optimal", claim);
}

/// Stages alone must meet the clock and the stage count of a proved optimum, at its cost.
Verdict verify_stages(const Problem& problem, std::vector<pipeline::Stage> stages) {
    Solution solution = proved_solution(problem);
    solution.stages = std::move(stages);
    if (const std::optional<Flaw> flaw = check_feasible(problem, solution)) {
        return by_certificate(flaw);
    }
    const Number registers = count_registers(problem, solution.stages);
    if (registers == solution.registers) {
        return optimal("the pipeline is optimal", solution);
    }
    return {Status::suboptimal,
            text_of("the stages are feasible but not optimal: they take {} register bits, and {} "
                    "are enough",
                    registers, solution.registers),
            registers, solution.registers};
}

}  // namespace

void detail::write_json(JsonWriter& json, const Input<Problem>& input, const Solution& solution) {
    write_header(json, "pipeline", input.problem.graph, solution.variant);
    json.field("stage_count", solution.stage_count);
    json.field("clock", solution.clock);
    json.field("registers", solution.registers);
    json.field("stages", solution.stages);
    json.field("critical_path", solution.critical_path);
    json.field("link_arcs", solution.links, [](pipeline::Link link) { return link.arc; });
    json.field("link_nexts", solution.links, [](pipeline::Link link) {
        return link.next == none ? -1 : std::int64_t{link.next};
    });
    json.field("path_starts", solution.paths, [](pipeline::LinkedPath path) { return path.start; });
    json.field("path_ends", solution.paths, [](pipeline::LinkedPath path) { return path.end; });
    json.field("flows", solution.flows);
}

void write(std::ostream& out, OutputFormat format, const Input<Problem>& input,
           const Solution& solution) {
    if (!is_circuit(format) || !input.circuit) {
        write_as(out, format, input, solution, write_plain, write_csv, draw);
        return;
    }
    TextWriter text(out);
    if (format == OutputFormat::blif || format == OutputFormat::bench) {
        write_netlist(text, with_registers(input, solution), format == OutputFormat::bench);
    } else {
        write_aiger(text, with_registers(input, solution), format == OutputFormat::aig);
    }
    text.flush();
}

Verdict verify(const Input<Problem>& input, const Source& answer) {
    const Problem& problem = input.problem;
    Solution claim;
    if (is_json(answer)) {
        const JsonRecord json = read_header(answer, "pipeline", {});
        for (const Number& stage : json.numbers("stages")) {
            claim.stages.push_back(to_stage(stage, answer));
        }
        if (json.has("paths") && drop_left_out(input, json, claim.stages)) {
            return verify_stages(problem, std::move(claim.stages));
        }
        require_vertices(json, problem.graph);
        return json.has("flows") ? verify_certificate(problem, json, std::move(claim), answer)
                                 : verify_stages(problem, std::move(claim.stages));
    }
    const Listing listing(answer, problem.graph, {"vertex", {"node", "name"}}, {{"stage"}});
    if (const auto gap = listing.gap(problem.graph.vertex_count)) {
        return *gap;
    }
    for (const std::optional<Number>& stage : listing.column(0)) {
        claim.stages.push_back(to_stage(*stage, answer));
    }
    return verify_stages(problem, std::move(claim.stages));
}

}  // namespace potentia::io
