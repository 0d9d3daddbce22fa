// The rows of the named paths hold for every pipeline that meets the clock. So a flow that proves
// the stages optimal under those rows alone proves them optimal.

#include <potentia/pipeline/check.hpp>

#include <potentia/difference/detail/checker.hpp>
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
Stage stages_for(const Problem& problem, const Path& path, const Ticks& ticks,
                 const Number& clock) {
    const Digraph& graph = problem.graph;
    Stage count = 1;
    Number delay = path.empty() ? 0 : ticks.delays[graph.arcs[path.front()].from];
    for (const ArcIndex arc : path) {
        const Number& own = ticks.delays[graph.arcs[arc].to];
        if (delay += own; delay > clock || problem.minlen(arc) > 0) {
            delay = own;
            count += std::max<Stage>(problem.minlen(arc), 1);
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
        const Stage crossed = solution.stages[to] - solution.stages[from];
        if (crossed < problem.minlen(arc)) {
            return Flaw{.message = text_of("arc {} crosses {} boundaries, but its minlen is {}",
                                           graph.arc_name(arc), crossed, problem.minlen(arc)),
                        .arc = arc};
        }
        if (crossed == 0) {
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
        stages_for(problem, path, ticks, clock) < solution.stage_count) {
        return Flaw{text_of("the critical path fits fewer than {} stages", solution.stage_count)};
    }
    if (!problem.goal.clock && clock != 0 && std::ranges::count(ticks.delays, clock) == 0 &&
        stages_for(problem, path, ticks, clock - 1) <= solution.stage_count) {
        return Flaw{text_of("the critical path fits a clock shorter than {}", solution.clock)};
    }
    return std::nullopt;
}

/// What the checker needs of a link to judge any path in constant time.
struct Chain {
    /// 1 if the next link's arc comes after its own, -1 if before, and 0 if there is no next.
    int way = 0;
    /// Of the heads of its arc and of all that it leads to.
    Number delay;
    /// In a preorder of the forest, the links that lead to it have the `size` places from its own.
    std::uint32_t place = 0;
    std::uint32_t size = 1;
};

void number_in_preorder(const std::vector<Link>& links, std::vector<Chain>& chains) {
    for (std::size_t link = links.size(); link-- > 0;) {
        if (const std::uint32_t next = links[link].next; next != none) {
            chains[link].place = chains[next].size;
            chains[next].size += chains[link].size;
        }
    }
    std::uint32_t taken = 0;
    for (std::size_t link = 0; link < links.size(); ++link) {
        const std::uint32_t next = links[link].next;
        chains[link].place +=
            next == none ? std::exchange(taken, taken + chains[link].size) : chains[next].place;
    }
}

std::optional<Flaw> follow_links(const Digraph& graph, const std::vector<Link>& links,
                                 const Ticks& ticks, std::vector<Chain>& chains) {
    for (std::size_t link = 0; link < links.size(); ++link) {
        const auto [arc, next] = links[link];
        if (arc >= graph.arc_count() || (next != none && next >= link)) {
            return Flaw{text_of("link {} does not name an arc and an earlier link", link)};
        }
        Chain& chain = chains[link];
        chain.delay = ticks.delays[graph.arcs[arc].to];
        if (next != none) {
            const Ends own = graph.arcs[arc];
            const Ends other = graph.arcs[links[next].arc];
            chain.way = int{own.to == other.from} - int{own.from == other.to};
            if (chain.way == 0 || chain.way == -chains[next].way) {
                return Flaw{text_of("link {} does not continue a path of the graph", link)};
            }
            chain.delay += chains[next].delay;
        }
    }
    number_in_preorder(links, chains);
    return std::nullopt;
}

/// Adds the row of each path, if it is one and is longer than the clock.
std::optional<Flaw> add_path_rows(const Digraph& graph, const Solution& solution,
                                  const Ticks& ticks, std::vector<difference::Row>& rows) {
    const std::vector<Link>& links = solution.links;
    std::vector<Chain> chains(links.size());
    if (std::optional<Flaw> flaw = follow_links(graph, links, ticks, chains)) {
        return flaw;
    }
    for (std::size_t path = 0; path < solution.paths.size(); ++path) {
        const auto [start, end] = solution.paths[path];
        if (std::max(start, end) >= links.size() || chains[start].place < chains[end].place ||
            chains[start].place >= chains[end].place + chains[end].size) {
            return Flaw{text_of("path {} is not a path of the graph", path)};
        }
        const ArcIndex first = links[chains[start].way > 0 ? start : end].arc;
        const Vertex tail = graph.arcs[first].from;
        const Vertex head = graph.arcs[links[chains[start].way > 0 ? end : start].arc].to;
        const Number heads =
            chains[start].delay - chains[end].delay + ticks.delays[graph.arcs[links[end].arc].to];
        if (ticks.delays[tail] + heads <= ticks.clock) {
            return Flaw{
                .message = text_of("the path from {} to {} fits the clock, and needs no register",
                                   graph.name(tail), graph.name(head)),
                .arc = first};
        }
        rows.push_back({tail, head, 1});
    }
    return std::nullopt;
}

std::optional<Flaw> check_registers(const Problem& problem, const Solution& solution,
                                    const Ticks& ticks) {
    const Digraph& graph = problem.graph;
    rank::detail::Reduction reduction = detail::reduce(problem, solution.stage_count);
    if (std::optional<Flaw> flaw = add_path_rows(graph, solution, ticks, reduction.system.rows)) {
        return flaw;
    }
    difference::Solution whole{.flows = solution.flows, .objective = solution.registers};
    for (const Stage stage : solution.stages) {
        whole.ranks.push_back(solution.stage_count - 1 - stage);
    }
    whole.ranks = reduction.completed(std::move(whole.ranks));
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
