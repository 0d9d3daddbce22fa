#include <potentia/io/rank/answer.hpp>

#include <potentia/io/answers/answer.hpp>
#include <potentia/io/text/words.hpp>
#include <potentia/rank/constraints.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

using rank::Rank;

/// `values` as the user wants them counted.
std::vector<Rank> shown(const Input<rank::Problem>& input, const rank::Solution& solution,
                        std::vector<Rank> values) {
    if (input.counts_from_top()) {
        const Rank top = solution.height();
        for (Rank& value : values) {
            value = top - value;
        }
    }
    return values;
}

std::vector<Number> ignored_arcs(const rank::Problem& problem) {
    std::vector<Number> arcs;
    for (ArcIndex arc = 0; arc < problem.ignored.size(); ++arc) {
        if (problem.ignored[arc]) {
            arcs.emplace_back(arc);
        }
    }
    return arcs;
}

std::vector<Number> numbers_or_none(const JsonRecord& json, const std::string& key) {
    return json.has(key) ? json.numbers(key) : std::vector<Number>();
}

/// The ranks on one line, and any highest ranks on a second.
void write_plain(TextWriter& out, const Input<rank::Problem>& input,
                 const rank::Solution& solution) {
    for (const std::vector<Rank>* values : {&solution.ranks, &solution.highest}) {
        std::string_view separator;
        for (const Rank rank : shown(input, solution, *values)) {
            out << std::exchange(separator, " ") << rank;
        }
        out << (values->empty() ? "" : "\n");
    }
}

void write_csv(TextWriter& out, const Input<rank::Problem>& input, const rank::Solution& solution) {
    const std::vector<Rank> ranks = shown(input, solution, solution.ranks);
    const std::vector<Rank> highest = shown(input, solution, solution.highest);
    out << (highest.empty() ? "vertex,rank" : "vertex,rank,highest") << end_header(input.origin);
    for (Vertex vertex = 0; vertex < ranks.size(); ++vertex) {
        out << csv_text(input.problem.graph.name(vertex)) << "," << ranks[vertex];
        if (!highest.empty()) {
            out << "," << highest[vertex];
        }
        out << end_row(input.origin, input.problem.graph, vertex);
    }
}

}  // namespace

void write_json(JsonWriter& json, const Input<rank::Problem>& input,
                const rank::Solution& solution) {
    write_header(json, "rank", input.problem.graph, solution.variant);
    const auto field_if_any = [&](std::string_view key, const auto& values) {
        if (!values.empty()) {
            json.field(key, values);
        }
    };
    json.field("optimal", solution.optimal);
    json.field("objective", solution.objective);
    if (input.counts_from_top()) {
        json.field("top", solution.height());
    }
    json.field("ranks", shown(input, solution, solution.ranks));
    field_if_any("highest", shown(input, solution, solution.highest));
    field_if_any("reversed", input.reversed);
    field_if_any("ignored", ignored_arcs(input.problem));
    if (solution.lower_bound) {
        json.field("lower_bound", *solution.lower_bound);
    }
    if (solution.optimal || solution.lower_bound) {
        json.field("flows", solution.flows);
        field_if_any("constraint_flows", solution.constraint_flows);
        field_if_any("share_flows", solution.share_flows);
    }
}

Rank to_rank(const Number& value, const std::string& file) {
    if (!value.to_int64()) {
        throw InputError(
            file, 0,
            "a rank must be a whole number of at most 64 bits, not " + excerpt(value.decimal()));
    }
    return *value.to_int64();
}

rank::Solution read_json(const JsonRecord& json, const std::string& file,
                         const Input<rank::Problem>& input) {
    if ((json.has("reversed") &&
         !std::ranges::equal(json.numbers("reversed"),
                             std::vector<Number>(input.reversed.begin(), input.reversed.end()))) ||
        (json.has("ignored") && json.numbers("ignored") != ignored_arcs(input.problem))) {
        json.fail(
            say("it reverses or ignores other arcs than this problem does; give the options that "
                "it was solved with, such as {}",
                Setting{"break_cycles"}));
    }
    if (const bool wanted = input.counts_from_top(); json.has("top") != wanted) {
        json.fail(say("its ranks are counted from the {}; {} {}", wanted ? "bottom" : "top",
                      wanted ? "leave out" : "give", Setting{"top_down"}));
    }
    const std::optional<Number> top =
        json.has("top") ? std::optional(json.number("top")) : std::nullopt;
    const auto to_ranks = [&](const std::vector<Number>& values) {
        std::vector<Rank> ranks;
        ranks.reserve(values.size());
        for (const Number& value : values) {
            ranks.push_back(to_rank(top ? *top - value : value, file));
        }
        return ranks;
    };
    rank::Solution solution;
    solution.ranks = to_ranks(json.numbers("ranks"));
    solution.highest = to_ranks(numbers_or_none(json, "highest"));
    solution.objective = json.number("objective");
    if (top && input.problem.bounds_from_top) {
        solution.top = to_rank(*top, file);
    }
    if (top && !solution.ranks.empty() && *top != solution.height()) {
        json.fail("its 'top' is not its greatest rank, so its layers do not begin at 0");
    }
    if (json.has("lower_bound")) {
        solution.lower_bound = json.number("lower_bound");
    }
    solution.optimal = json.has("flows") &&
                       solution.lower_bound.value_or(solution.objective) == solution.objective;
    solution.share_flows = numbers_or_none(json, "share_flows");
    solution.flows = numbers_or_none(json, "flows");
    solution.constraint_flows = numbers_or_none(json, "constraint_flows");
    if (!solution.share_flows.empty() && input.problem.objective != rank::Objective::shared) {
        json.fail(say("it has 'share_flows'; give {}", Setting{"objective", "shared"}));
    }
    if (json.has("flows") &&
        solution.constraint_flows.size() != constraints(input.problem).size()) {
        json.fail(
            say("its 'constraint_flows' are for other groups or bounds than this problem has; give "
                "the {} and {} that it was solved with",
                Setting{"pins"}, Setting{"max_height"}));
    }
    return solution;
}

}  // namespace potentia::io::detail

void potentia::io::write(std::ostream& out, OutputFormat format, const Input<rank::Problem>& input,
                         const rank::Solution& solution) {
    using namespace detail;
    write_as(out, format, input, solution, write_plain, write_csv, draw);
}
