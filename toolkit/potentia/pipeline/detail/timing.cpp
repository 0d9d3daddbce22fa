// No pipeline has a vertex ready sooner than the earliest schedule does. So that takes the fewest
// stages, and the chain of last drivers behind its last vertex is the proof.

#include <potentia/pipeline/detail/timing.hpp>

#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/pipeline/detail/reduction.hpp>

#include <algorithm>

namespace potentia::pipeline::detail {
namespace {

Stage stages_of(const Schedule& schedule) {
    return schedule.times.empty() ? 1 : std::ranges::max(schedule.times).stage + 1;
}

Path last_chain(const Sweep& sweep, const Schedule& schedule) {
    Path path;
    const auto last = std::ranges::max_element(schedule.times) - schedule.times.begin();
    for (ArcIndex step = sweep.steps.empty() ? none : schedule.via[last]; step != none;
         step = schedule.via[sweep.steps[step].from]) {
        path.push_back(sweep.steps[step].arc);
    }
    std::ranges::reverse(path);
    return path;
}

/// By bisection from `low`, the slowest vertex. A schedule stays as it is for any clock from the
/// longest delay that it has to the shortest that it refuses, so each bound moves to such a delay.
Number shortest_clock(const Sweep& sweep, Stage stage_count, Number low) {
    Number high;
    for (const Number& delay : sweep.delays) {
        high += delay;
    }
    while (low < high) {
        const Schedule schedule(sweep, floor((low + high) / 2));
        if (stages_of(schedule) <= stage_count) {
            high = std::ranges::max(schedule.times, {}, &Time::delay).delay;
            continue;
        }
        low = high;
        for (const auto [from, to, arc] : sweep.steps) {
            if (const Number delay = schedule.times[from].delay + sweep.delays[to];
                schedule.via[to] != none && sweep.steps[schedule.via[to]].from == from &&
                schedule.times[to].stage > schedule.times[from].stage) {
                low = std::min(low, delay);
            }
        }
    }
    return low;
}

[[noreturn]] void refuse_clock(const Problem& problem, const Number& longest) {
    const auto slowest = std::ranges::find(problem.delays, longest) - problem.delays.begin();
    const bool is_decimal = Number::parse(longest.decimal()) == longest;
    throw ConflictError(
        say("{} takes {}, which is more than the clock of {}; split it, or give {} or more",
            problem.graph.name(static_cast<Vertex>(slowest)), longest, *problem.goal.clock,
            Setting{"clock", is_decimal ? longest.decimal() : longest.str()}));
}

}  // namespace

Sweep Sweep::backwards() const {
    Sweep other{{steps.rbegin(), steps.rend()}, delays};
    for (Step& step : other.steps) {
        std::swap(step.from, step.to);
    }
    return other;
}

Schedule::Schedule(const Sweep& sweep, const Number& clock, const std::vector<Stage>& floors)
    : times(sweep.delays.size()), via(times.size(), none) {
    for (Vertex vertex = 0; vertex < times.size(); ++vertex) {
        times[vertex] = {floors.empty() ? 0 : floors[vertex], sweep.delays[vertex]};
    }
    for (ArcIndex step = 0; step < sweep.steps.size(); ++step) {
        const auto [from, to, arc] = sweep.steps[step];
        if (via[to] == none || times[from] > times[sweep.steps[via[to]].from]) {
            via[to] = step;
            const Time next{times[from].stage, times[from].delay + sweep.delays[to]};
            times[to] = std::max(
                times[to], next.delay > clock ? Time{next.stage + 1, sweep.delays[to]} : next);
        }
    }
}

Timing::Timing(const Problem& problem) {
    const Goal& goal = problem.goal;
    if (!goal.clock && !goal.stage_count) {
        throw Error(
            say("a pipeline needs {} or {}", Setting{"clock", "T"}, Setting{"stages", "K"}));
    }
    for (const ArcIndex arc : arcs_in_order(problem.graph)) {
        sweep.steps.push_back({problem.graph.arcs[arc].from, problem.graph.arcs[arc].to, arc});
    }
    Ticks ticks(problem, goal.clock.value_or(0));
    const Number longest = ticks.delays.empty() ? 0 : std::ranges::max(ticks.delays);
    scale = ticks.scale;
    if (goal.clock && longest > ticks.clock) {
        refuse_clock(problem, longest / scale);
    }
    sweep.delays = std::move(ticks.delays);
    clock = goal.clock ? ticks.clock : shortest_clock(sweep, *goal.stage_count, longest);
    const Schedule earliest(sweep, clock);
    stage_count = goal.stage_count.value_or(stages_of(earliest));
    if (stage_count < stages_of(earliest)) {
        const Path path = last_chain(sweep, earliest);
        throw ConflictError(
            say("the path {} does not fit {} stages at a clock of {}; give {} or more, or leave "
                "out {}",
                potentia::detail::walk_name(problem.graph, path), stage_count, *goal.clock,
                Setting{"stages", std::to_string(stages_of(earliest))}, Setting{"clock"}),
            path);
    }
    if (!goal.stage_count) {
        critical_path = last_chain(sweep, earliest);
    } else if (!goal.clock && clock > longest) {
        critical_path = last_chain(sweep, Schedule(sweep, clock - 1));
    }
}

}  // namespace potentia::pipeline::detail
