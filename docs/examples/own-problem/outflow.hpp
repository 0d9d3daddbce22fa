#pragma once

// A whole problem, outside the library: the total weight on the arcs out of each vertex.

#include <potentia/task/task_of.hpp>

namespace outflow {

using namespace potentia;

// The mathematics.

struct Problem {
    Digraph graph;
    std::vector<Number> weights;
    /// Each total is this many times the weight.
    Number scale;
};

struct Solution {
    std::vector<Number> totals = {};
    std::string variant = {};
    std::vector<Counter> counters = {};
};

inline void validate(const Problem& /*problem*/) {}

inline Solution add_up(const Problem& problem, const Options& /*options*/) {
    Solution solution{std::vector<Number>(problem.graph.vertex_count)};
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        solution.totals[problem.graph.arcs[arc].from] += problem.scale * problem.weights[arc];
    }
    return solution;
}

inline std::optional<Flaw> check(const Problem& problem, const Solution& solution) {
    std::vector<Number> rest = solution.totals;
    if (rest.size() != problem.graph.vertex_count) {
        return Flaw{"there must be a total for each vertex"};
    }
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        rest[problem.graph.arcs[arc].from] -= problem.scale * problem.weights[arc];
    }
    return std::ranges::any_of(rest, &Number::sign) ? std::optional(Flaw{"a total is off"})
                                                    : std::nullopt;
}

inline const task::Variants<Problem, Solution> variants{{"sum", "one pass over the arcs", add_up}};

// Its answer, its options and its row.

class Task final : public task::TaskOf<Problem, Solution> {
public:
    explicit Task(const Input& input) : TaskOf("outflow", input, variants) {}

private:
    void each_field(io::Fields& fields, Solution& solution) const override {
        fields.list("totals", solution.totals);
    }

    io::AnswerTable tabulate(const Solution& solution) const override {
        return io::AnswerTable::by_vertex(
            graph(), {{"total", io::cells_of(solution.totals), io::AnswerColumn::Use::answer}});
    }
};

struct Loader {
    std::optional<int> scale;

    explicit Loader(task::Intake& options) {
        options.whole(scale, {"scale", "K", "multiply each total by this"}, 1, 1000);
    }

    Task::Input load(const task::Intake& files) const {
        auto [arcs, origin] = files.arcs("weight");
        return {{std::move(arcs.graph), std::move(arcs.values), scale.value_or(1)},
                std::move(origin)};
    }
};

inline task::ProblemKind kind() {
    return Task::make_kind<Task, Loader>({.name = "outflow",
                                          .summary = "the weight that leaves each vertex",
                                          .roles = {"from", "to", "weight"}},
                                         variants);
}

}  // namespace outflow
