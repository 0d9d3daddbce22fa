// Few of the rows that the clock asks for bind. So each round solves with the rows found so far,
// and adds those of the paths that its answer leaves too long. An answer that leaves none is
// optimal, and if it is the least under those rows it is the least of all.
//
// Termination: of any two rounds in a row, one adds a row that is new.

#include <potentia/pipeline/variants.hpp>

#include <potentia/difference/detail/added_rows.hpp>
#include <potentia/difference/detail/steps.hpp>
#include <potentia/difference/solve.hpp>
#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/pipeline/detail/core.hpp>
#include <potentia/pipeline/detail/reduction.hpp>
#include <potentia/pipeline/detail/timing.hpp>

#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

namespace potentia::pipeline {
namespace {

using detail::Schedule;
using detail::Sweep;
using detail::Time;
using difference::Rank;
using difference::Row;

/// A schedule's forest of last drivers, with a skew-binary pointer from each vertex to an ancestor
/// (Myers, 1983).
class Forest {
public:
    Forest(const Sweep& sweep, const std::vector<Sweep::Step>& via) : nodes_(via.size()) {
        for (const Vertex vertex : sweep.order) {
            const Vertex from = via[vertex].from;
            if (from == none) {
                nodes_[vertex] = {vertex, vertex, 0, 0};
                continue;
            }
            const Node& parent = nodes_[from];
            const Node& far = nodes_[parent.jump];
            const bool is_even = parent.depth - far.depth == far.depth - nodes_[far.jump].depth;
            nodes_[vertex] = {from, is_even ? far.jump : from, parent.depth + 1,
                              parent.start + sweep.delays[from]};
        }
    }

    /// On the way up from the vertex, the child of the nearest ancestor that starts more than
    /// `time` before the vertex does; or `none`. The time is not negative.
    Vertex last_within(Vertex vertex, const Number& time) const {
        const Number start = nodes_[vertex].start - time;
        if (start <= 0) {
            return none;
        }
        while (nodes_[nodes_[vertex].parent].start >= start) {
            const Node& node = nodes_[vertex];
            vertex = nodes_[node.jump].start >= start ? node.jump : node.parent;
        }
        return vertex;
    }

private:
    struct Node {
        Vertex parent;
        Vertex jump;
        Vertex depth;
        /// The delays of its ancestors.
        Number start;
    };

    std::vector<Node> nodes_;
};

/// A vertex's rank is its stage, counted from the last.
class Rounds {
public:
    explicit Rounds(const Problem& problem)
        : problem_(problem),
          timing_(problem),
          backwards_(timing_.sweep.backwards()),
          reduction_(detail::reduce(problem, timing_.stage_count)),
          rows_(reduction_.system.rows),
          first_path_row_(rows_.size()) {}

    Solution run(const Options& options, bool is_warm) {
        std::int64_t rounds = 0;
        const auto progress = [&](double share) {
            potentia::detail::report_progress(options, 1 - std::pow(0.7, double(rounds) + share));
        };
        const auto [lowest, highest] = find_windows();
        detail::Core core(reduction_, reduction_.completed(lowest), reduction_.completed(highest));
        std::vector<Rank> middle(lowest.size());
        std::ranges::transform(lowest, highest, middle.begin(),
                               [](Rank a, Rank b) { return std::midpoint(a, b); });
        difference::Solution last{core.own_ranks(reduction_.completed(std::move(middle)))};
        const auto solve_again = [&] {
            last = is_warm
                       ? solve_from(core.system(), last, {"primal-dual", options.threads, progress})
                       : difference::solve(core.system(), {"", options.threads, progress});
        };
        solve_again();
        std::optional<difference::detail::AddedRows> added;
        for (bool is_least = true;; progress(0)) {
            ++rounds;
            if (cut_long_paths(core.whole_ranks(last.ranks))) {
                const difference::Problem& system = core.system();
                is_least = !is_warm || !(added ? *added : added.emplace(system, last)).mend();
                if (is_least) {
                    solve_again();
                }
            } else if (!std::exchange(is_least, true)) {
                difference::detail::lower_to_least(core.system().rows, last);
            } else {
                break;
            }
        }
        Solution solution = result(core.whole_optimum(last));
        solution.counters = {
            {"rounds", rounds},
            {"path_rows", static_cast<std::int64_t>(rows_.size() - first_path_row_)}};
        return solution;
    }

private:
    /// The forest in which the rows from `first_row` on have their paths.
    struct Batch {
        std::size_t first_row;
        bool is_forward;
        std::vector<Sweep::Step> via;
        /// By row, the vertex of its path that is next to the end nearer the root.
        std::vector<Vertex> seconds = {};
    };

    /// Adds the paths of the latest and the earliest pipeline, and gives the ranks of each.
    std::pair<std::vector<Rank>, std::vector<Rank>> find_windows() {
        const Rank top = timing_.stage_count - 1;
        const std::vector<Time> earliest = add_paths(true, {});
        const std::vector<Time> latest = add_paths(false, {});
        std::vector<Rank> lowest(latest.size());
        std::vector<Rank> highest(latest.size());
        for (Vertex vertex = 0; vertex < latest.size(); ++vertex) {
            lowest[vertex] = latest[vertex].stage;
            highest[vertex] = top - earliest[vertex].stage;
        }
        const auto [inputs, outputs] = ports_of(problem_);
        for (const Vertex input : inputs) {
            lowest[input] = top;
        }
        for (const Vertex output : outputs) {
            highest[output] = 0;
        }
        return {std::move(lowest), std::move(highest)};
    }

    /// Adds paths that the ranks leave uncut, as seen from each end. False if there are none: the
    /// ranks meet the clock.
    bool cut_long_paths(std::vector<Rank> ranks) {
        ranks.resize(problem_.graph.vertex_count);
        std::vector<Stage> stages(ranks.size());
        std::ranges::transform(ranks, stages.begin(), std::negate());
        const std::size_t before = rows_.size();
        add_paths(true, stages);
        if (rows_.size() == before) {
            return false;
        }
        add_paths(false, ranks);
        return true;
    }

    /// Gives the times of the schedule with those stages, or with none the earliest. For each
    /// vertex, it takes the shortest path into it along last drivers that is longer than the clock,
    /// and adds that path's row, unless the stages keep it or the last sweep forwards has added it.
    std::vector<Time> add_paths(bool is_forward, const std::vector<Stage>& stages) {
        const Sweep& sweep = is_forward ? timing_.sweep : backwards_;
        Schedule schedule(sweep, timing_.clock, stages);
        const auto needs_path = [&](const Time& time) {
            return stages.empty() || time.delay > timing_.clock;
        };
        if (std::ranges::none_of(schedule.times, needs_path)) {
            return {};
        }
        const Forest forest(sweep, schedule.via);
        Batch& batch =
            batches_.emplace_back(Batch{rows_.size(), is_forward, std::move(schedule.via)});
        if (is_forward) {
            tails_.assign(sweep.order.size(), none);
        }
        for (Vertex last = 0; last < sweep.order.size(); ++last) {
            const Vertex second = needs_path(schedule.times[last])
                                      ? forest.last_within(last, timing_.clock - sweep.delays[last])
                                      : none;
            if (second == none) {
                continue;
            }
            const Vertex first = batch.via[second].from;
            if (is_forward || tails_[first] != last) {
                rows_.push_back(is_forward ? Row{tails_[last] = first, last, 1}
                                           : Row{last, first, 1});
                batch.seconds.push_back(second);
            }
        }
        return std::move(schedule.times);
    }

    /// Gives the solution those paths of the batch that have flow, and the links that they cover.
    void keep_paths(const Batch& batch, const std::vector<Number>& flows,
                    Solution& solution) const {
        const std::vector<Vertex>& order = (batch.is_forward ? timing_.sweep : backwards_).order;
        // Until their links are known, the paths hold the vertices whose steps those are.
        std::vector<LinkedPath> paths;
        // By vertex; summed over its subtree, the number of paths that take its step.
        std::vector<std::int64_t> cover(order.size());
        for (std::size_t at = 0; at < batch.seconds.size(); ++at) {
            if (const std::size_t row = batch.first_row + at; flows[row] != 0) {
                solution.flows.push_back(flows[row]);
                paths.push_back(
                    {batch.is_forward ? rows_[row].head : rows_[row].tail, batch.seconds[at]});
                ++cover[paths.back().start];
                --cover[batch.via[paths.back().end].from];
            }
        }
        if (paths.empty()) {
            return;
        }
        for (const Vertex vertex : std::views::reverse(order)) {
            if (cover[vertex] != 0) {
                cover[batch.via[vertex].from] += cover[vertex];
            }
        }
        std::vector<std::uint32_t> links(order.size(), none);
        for (const Vertex vertex : order) {
            if (cover[vertex] != 0) {
                links[vertex] = static_cast<std::uint32_t>(solution.links.size());
                solution.links.push_back({batch.via[vertex].arc, links[batch.via[vertex].from]});
            }
        }
        if (solution.links.size() > limits::arcs) {
            throw LimitError(say("the proof has more links than the limit of {}", limits::arcs));
        }
        for (const auto [start, end] : paths) {
            solution.paths.push_back({links[start], links[end]});
        }
    }

    Solution result(const difference::Solution& optimum) const {
        Solution solution{
            .stage_count = timing_.stage_count,
            .clock = problem_.goal.clock.value_or(timing_.clock / timing_.scale),
            .registers = optimum.objective,
            .flows = {optimum.flows.begin(),
                      optimum.flows.begin() + static_cast<std::ptrdiff_t>(first_path_row_)},
            .critical_path = timing_.critical_path};
        for (Vertex vertex = 0; vertex < problem_.graph.vertex_count; ++vertex) {
            solution.stages.push_back(timing_.stage_count - 1 - optimum.ranks[vertex]);
        }
        for (const Batch& batch : batches_) {
            keep_paths(batch, optimum.flows, solution);
        }
        return solution;
    }

    const Problem& problem_;
    detail::Timing timing_;
    Sweep backwards_;
    rank::detail::Reduction reduction_;
    std::vector<Row>& rows_;
    std::size_t first_path_row_;
    std::vector<Batch> batches_;
    /// By vertex, the tail of its last row forwards.
    std::vector<Vertex> tails_;
};

template <bool is_warm>
Solution in_rounds(const Problem& problem, const Options& options) {
    return Rounds(problem).run(options, is_warm);
}

constexpr auto table = std::to_array<Variant<Problem, Solution>>({
    {.name = "warm",
     .summary = "adds the paths that break the clock, and goes on from the last answer",
     .run = in_rounds<true>},
    {.name = "cold",
     .summary = "the same, but solves each round afresh",
     .run = in_rounds<false>,
     .cross_checks = true},
});

}  // namespace

std::span<const Variant<Problem, Solution>> variants() {
    return table;
}

Solution solve(const Problem& problem, const Options& options) {
    validate(problem);
    return potentia::detail::dispatch(variants(), problem, problem.graph.vertex_count, options);
}

}  // namespace potentia::pipeline
