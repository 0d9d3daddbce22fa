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
#include <potentia/graph/limits.hpp>
#include <potentia/pipeline/detail/core.hpp>
#include <potentia/pipeline/detail/reduction.hpp>
#include <potentia/pipeline/detail/timing.hpp>

#include <array>
#include <cmath>
#include <numeric>

namespace potentia::pipeline {
namespace {

using detail::Schedule;
using detail::Sweep;
using detail::Time;
using difference::Rank;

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

    /// The nearest ancestor that starts more than `time` before the vertex does, or `none`.
    Vertex first_before(Vertex vertex, const Number& time) const {
        const Number start = nodes_[vertex].start - time;
        if (start <= 0) {
            return none;
        }
        while (nodes_[vertex].start >= start) {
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
        detail::Core core(reduction_, completed(lowest), completed(highest));
        std::vector<Rank> middle(lowest.size());
        std::ranges::transform(lowest, highest, middle.begin(),
                               [](Rank a, Rank b) { return std::midpoint(a, b); });
        difference::Solution last{core.own_ranks(completed(std::move(middle)))};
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
    };

    std::vector<Rank> completed(std::vector<Rank> ranks) const {
        return detail::completed(reduction_, std::move(ranks), problem_.graph.arc_count());
    }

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
        batches_.push_back({rows_.size(), is_forward, std::move(schedule.via)});
        if (is_forward) {
            tails_.assign(sweep.order.size(), none);
        }
        for (Vertex last = 0; last < sweep.order.size(); ++last) {
            const Vertex first = needs_path(schedule.times[last])
                                     ? forest.first_before(last, timing_.clock - sweep.delays[last])
                                     : none;
            if (first != none && is_forward) {
                rows_.push_back({tails_[last] = first, last, 1});
            } else if (first != none && tails_[first] != last) {
                rows_.push_back({last, first, 1});
            }
        }
        return std::move(schedule.times);
    }

    Path path_of(std::size_t row) const {
        const auto& [first_row, is_forward, via] =
            *std::prev(std::ranges::upper_bound(batches_, row, {}, &Batch::first_row));
        const auto [tail, head, gap] = rows_[row];
        Path path;
        for (Vertex vertex = is_forward ? head : tail; vertex != (is_forward ? tail : head);) {
            path.push_back(via[vertex].arc);
            vertex = via[vertex].from;
        }
        if (is_forward) {
            std::ranges::reverse(path);
        }
        path.shrink_to_fit();
        return path;
    }

    /// The certificate keeps only the paths that have flow.
    Solution result(difference::Solution optimum) const {
        Solution solution{.stage_count = timing_.stage_count,
                          .clock = problem_.goal.clock.value_or(timing_.clock / timing_.scale),
                          .registers = optimum.objective,
                          .flows = std::move(optimum.flows),
                          .critical_path = timing_.critical_path};
        for (Vertex vertex = 0; vertex < problem_.graph.vertex_count; ++vertex) {
            solution.stages.push_back(timing_.stage_count - 1 - optimum.ranks[vertex]);
        }
        std::size_t length = 0;
        for (std::size_t row = first_path_row_; row < rows_.size(); ++row) {
            if (solution.flows[row] != 0) {
                solution.flows[first_path_row_ + solution.paths.size()] = solution.flows[row];
                length += solution.paths.emplace_back(path_of(row)).size();
            }
            if (length > limits::arcs) {
                throw LimitError(
                    say("the paths of the proof have more arcs than the limit of {}; a shorter "
                        "clock or more stages make them shorter",
                        limits::arcs));
            }
        }
        solution.flows.resize(first_path_row_ + solution.paths.size());
        return solution;
    }

    const Problem& problem_;
    detail::Timing timing_;
    Sweep backwards_;
    rank::detail::Reduction reduction_;
    std::vector<difference::Row>& rows_;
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
