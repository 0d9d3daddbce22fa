// The rows of the named paths hold for every pipeline that meets the clock. So a flow that proves
// the stages optimal under those rows alone proves them optimal.

#include <potentia/pipeline/check.hpp>

#include <potentia/difference/detail/checker.hpp>
#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/pipeline/detail/reduction.hpp>

#include <algorithm>

namespace potentia::pipeline {
namespace {

using detail::Ticks;

/// Speaks of arcs and paths, by their names.
class Checker : public difference::detail::Checker {
public:
    Checker(const Digraph& graph, const rank::detail::Reduction& reduction)
        : difference::detail::Checker(reduction.system), graph_(graph), reduction_(reduction) {}

private:
    Flaw at_vertex(Vertex vertex, const std::string& what) const override {
        if (vertex == reduction_.zero) {
            return {"the last stage " + what};
        }
        const bool is_point = vertex >= graph_.vertex_count;
        vertex = is_point ? reduction_.sharers[vertex - graph_.vertex_count] : vertex;
        return {text_of("{} {} {}", is_point ? "the last register of" : "vertex",
                        graph_.name(vertex), what),
                vertex};
    }

    Flaw at_row(ArcIndex row, const std::string& what) const override {
        if (row < graph_.arc_count()) {
            return {.message = text_of("arc {} {}", graph_.arc_name(row), what), .arc = row};
        }
        const auto [tail, head, gap] = reduction_.system.rows[row];
        if (std::max(tail, head) < graph_.vertex_count) {
            return at_vertex(tail, text_of("has a path to {} that {}", graph_.name(head), what));
        }
        return at_vertex(head == reduction_.zero ? tail : head, "has a row that " + what);
    }

    const Digraph& graph_;
    const rank::detail::Reduction& reduction_;
};

bool is_path(const Digraph& graph, const Path& path) {
    const auto is_broken = [&](ArcIndex a, ArcIndex b) {
        return graph.arcs[a].to != graph.arcs[b].from;
    };
    return std::ranges::all_of(path, [&](ArcIndex arc) { return arc < graph.arc_count(); }) &&
           std::ranges::adjacent_find(path, is_broken) == path.end();
}

/// The fewest stages that a path needs at that clock, in ticks.
Stage stages_for(const Digraph& graph, const Path& path, const Ticks& ticks, const Number& clock) {
    Stage count = 1;
    Number delay = path.empty() ? 0 : ticks.delays[graph.arcs[path.front()].from];
    for (const ArcIndex arc : path) {
        const Number& own = ticks.delays[graph.arcs[arc].to];
        if (delay += own; delay > clock) {
            delay = own;
            ++count;
        }
    }
    return count;
}

std::optional<Flaw> check_clock(const Problem& problem, const Solution& solution) {
    const Digraph& graph = problem.graph;
    const Ticks ticks(problem, solution.clock);
    std::vector<Number> ready = ticks.delays;
    for (const ArcIndex arc : detail::arcs_in_order(graph)) {
        const auto [from, to] = graph.arcs[arc];
        if (solution.stages[from] > solution.stages[to]) {
            return Flaw{
                .message = text_of("arc {} runs back from stage {} to stage {}",
                                   graph.arc_name(arc), solution.stages[from], solution.stages[to]),
                .arc = arc};
        }
        if (solution.stages[from] == solution.stages[to]) {
            ready[to] = std::max(ready[to], ready[from] + ticks.delays[to]);
        }
    }
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        if (ready[vertex] > ticks.clock) {
            return Flaw{text_of("vertex {} is ready after {} in stage {}, but the clock is {}",
                                graph.name(vertex), ready[vertex] / ticks.scale,
                                solution.stages[vertex], solution.clock),
                        vertex};
        }
    }
    return std::nullopt;
}

/// What the goal leaves open is least.
std::optional<Flaw> check_critical_path(const Problem& problem, const Solution& solution,
                                        const Ticks& ticks) {
    const Number& clock = ticks.clock;
    const Path& path = solution.critical_path;
    if (!is_path(problem.graph, path)) {
        return Flaw{"the critical path is not a path of the graph"};
    }
    if (!problem.goal.stage_count &&
        stages_for(problem.graph, path, ticks, clock) < solution.stage_count) {
        return Flaw{text_of("the critical path fits fewer than {} stages", solution.stage_count)};
    }
    if (!problem.goal.clock && clock != 0 && std::ranges::count(ticks.delays, clock) == 0 &&
        stages_for(problem.graph, path, ticks, clock - 1) <= solution.stage_count) {
        return Flaw{text_of("the critical path fits a clock shorter than {}", solution.clock)};
    }
    return std::nullopt;
}

std::optional<Flaw> check_registers(const Problem& problem, const Solution& solution,
                                    const Ticks& ticks) {
    const Digraph& graph = problem.graph;
    rank::detail::Reduction reduction = detail::reduce(problem, solution.stage_count);
    std::vector<difference::Row>& rows = reduction.system.rows;
    for (const Path& path : solution.paths) {
        if (path.empty() || !is_path(graph, path)) {
            return Flaw{
                text_of("path {} is not a path of the graph", &path - solution.paths.data())};
        }
        if (stages_for(graph, path, ticks, ticks.clock) == 1) {
            return Flaw{.message = text_of("the path {} fits the clock, and needs no register",
                                           potentia::detail::walk_name(graph, path)),
                        .arc = path.front()};
        }
        rows.push_back({graph.arcs[path.front()].from, graph.arcs[path.back()].to, 1});
    }
    difference::Solution whole{.flows = solution.flows, .objective = solution.registers};
    for (const Stage stage : solution.stages) {
        whole.ranks.push_back(solution.stage_count - 1 - stage);
    }
    whole.ranks = detail::completed(reduction, std::move(whole.ranks), graph.arc_count());
    return Checker(graph, reduction).check(whole);
}

}  // namespace

std::optional<Flaw> check_feasible(const Problem& problem, const Solution& solution) {
    validate(problem);
    const Digraph& graph = problem.graph;
    const Stage count = solution.stage_count;
    if (solution.stages.size() != graph.vertex_count) {
        return Checker::wrong_count(solution.stages.size(), "stages", graph.vertex_count,
                                    "vertices");
    }
    if (count < 1 || count > limits::minlen || count != problem.goal.stage_count.value_or(count) ||
        solution.clock != problem.goal.clock.value_or(solution.clock)) {
        return Flaw{text_of("{} stages at a clock of {} are not the goal", count, solution.clock)};
    }
    const auto misplaced = [&](const char* kind, Vertex vertex, const std::string& place) {
        return Flaw{text_of("{} {} is in stage {}, not in {}", kind, graph.name(vertex),
                            solution.stages[vertex], place),
                    vertex};
    };
    for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
        if (solution.stages[vertex] < 0 || solution.stages[vertex] >= count) {
            return misplaced("vertex", vertex, text_of("one of 0 to {}", count - 1));
        }
    }
    const auto [inputs, outputs] = ports_of(problem);
    for (const Vertex input : inputs) {
        if (solution.stages[input] != 0) {
            return misplaced("the input", input, "stage 0");
        }
    }
    for (const Vertex output : outputs) {
        if (solution.stages[output] != count - 1) {
            return misplaced("the output", output, text_of("the last, {}", count - 1));
        }
    }
    return check_clock(problem, solution);
}

std::optional<Flaw> check(const Problem& problem, const Solution& solution) {
    std::optional<Flaw> flaw = check_feasible(problem, solution);
    const Ticks ticks(problem, solution.clock);
    flaw = flaw ? flaw : check_critical_path(problem, solution, ticks);
    return flaw ? flaw : check_registers(problem, solution, ticks);
}

}  // namespace potentia::pipeline
