#include <potentia/graph/limits.hpp>
#include <potentia/io/rank_constraints.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/detail/reduction.hpp>
#include <potentia/rank/ranges.hpp>
#include <potentia/rank/variants.hpp>
#include <potentia/task/detail/task_of.hpp>

namespace potentia::task {
namespace {

using rank::Problem;
using rank::Solution;

struct RankTask final : detail::TaskOf<Problem, Solution> {
    io::Input<Problem> load(const io::ReadOptions& options) const {
        std::optional<rank::Rank> max_height;
        if (request_.has("max_height")) {
            max_height = whole_number(say("{}", Setting{"max_height"}), request_.get("max_height"),
                                      0, limits::minlen);
        }
        auto input = io::read<Problem>(detail::read_file(request_, request_.input), options);
        input.problem.max_height = max_height;
        input.top_down = request_.has("top_down");
        input.has_ranges = request_.has("ranges");
        if (request_.has("pins")) {
            io::add_pins(input.problem, detail::read_file(request_, request_.get("pins")),
                         detail::side_options(request_, "pins", input.origin));
        }
        if (request_.has("break_cycles")) {
            io::break_cycles(input);
        }
        return input;
    }

    void complete(Solution& proved) const override {
        if (input_.has_ranges) {
            add_ranges(input_.problem, proved);
        }
    }

    Message advice(const Error& error) const override {
        if (dynamic_cast<const CycleError*>(&error) != nullptr) {
            return say("; remove one of its arcs, or give {}", Setting{"break_cycles"});
        }
        // Among DOT's rank sets alone, a conflict is a cycle that runs through a set.
        const bool is_cycle = dynamic_cast<const ConflictError*>(&error) != nullptr &&
                              !request_.has("pins") && !request_.has("max_height") &&
                              !request_.has("break_cycles");
        return is_cycle ? say(", or give {}", Setting{"break_cycles"}) : Message();
    }

    /// Each of `arcs` is a loop or has been reversed, and is shown as the file has it.
    void tell_of(const char* verb, const char* noun, const std::vector<ArcIndex>& arcs,
                 Answer& answer) const {
        constexpr std::size_t most_shown = 20;
        const auto as_written = [&](ArcIndex arc) {
            return graph().name(graph().arcs[arc].to) + " -> " +
                   graph().name(graph().arcs[arc].from);
        };
        if (!arcs.empty()) {
            answer.remarks.push_back(
                say("{} {} {}{}: {}{}", verb, arcs.size(), noun, arcs.size() == 1 ? "" : "s",
                    listed(std::span(arcs).first(std::min(arcs.size(), most_shown)), as_written),
                    arcs.size() > most_shown ? say(", ... ({} lists all)", Setting{"to", "json"})
                                             : Message()));
        }
    }

    void describe(const Solution& solution, Answer& answer) const override {
        tell_of("reversed", "arc", input_.reversed, answer);
        std::vector<ArcIndex> loops;
        for (ArcIndex arc = 0, count = request_.has("break_cycles") ? graph().arc_count() : 0;
             arc < count; ++arc) {
            if (graph().arcs[arc].from == graph().arcs[arc].to) {
                loops.push_back(arc);
            }
        }
        tell_of("ignored", "loop", loops, answer);
        if (!solution.optimal) {
            answer.remarks.push_back(
                say("note: {} is a heuristic: these ranks are feasible, but may not be optimal",
                    solution.variant));
        }
        answer.figures = {{"objective", solution.objective.decimal()}};
    }

    std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const override {
        return detail::first_mismatch(a.ranks, b.ranks);
    }

    PlainCopy as_plain() const override {
        // This binds every member, so that a new one does not compile until it is dealt with.
        const auto& [graph, weights, minlens, ignored, groups, bounds, max_height] = input_.problem;
        rank::solve(input_.problem, {"longest-path"});
        PlainCopy copy{{graph, weights},
                       !detail::all_are(minlens, 1)    ? "minlens"
                       : !detail::all_are(ignored, 0)  ? "arcs that constrain nothing"
                       : !groups.empty()               ? "groups"
                       : !bounds.empty() || max_height ? "bounds"
                                                       : ""};
        if (!copy.obstacle.empty()) {
            copy.system = rank::detail::Reduction(input_.problem).system;
        }
        return copy;
    }
};

}  // namespace

ProblemKind rank_kind(const Variants<Problem, Solution>& more) {
    const std::vector<Option> own{
        {"pins", "FILE",
         "CSV with vertex,group,min,max: a group shares a rank, and min and max bound a"},
        {"max_height", "H", "every a is at most H"},
        {"break_cycles", "", "reverse a small set of arcs, and ignore loops"},
        {"top_down", "", "give max(a) - a, so that layer 0 is on top"},
        {"ranges", "", "add each vertex's highest rank in any optimum of this height"}};
    return RankTask::make_kind<RankTask>(
        {"rank", "the cheapest integer layering of a DAG",
         detail::with_reading_options("from, to, weight and minlen", own)},
        rank::variants(), more);
}

}  // namespace potentia::task
