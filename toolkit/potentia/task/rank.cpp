#include <potentia/graph/limits.hpp>
#include <potentia/io/rank_constraints.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/detail/reduction.hpp>
#include <potentia/rank/ranges.hpp>
#include <potentia/rank/variants.hpp>
#include <potentia/task/detail/task_of.hpp>

namespace potentia::task {
namespace {

/// The one of `words` that the request gives, as the enumerator in its place.
template <class Enum>
std::optional<Enum> choice(const Request& request, const std::string& option,
                           const std::vector<std::string>& words) {
    if (!request.has(option)) {
        return std::nullopt;
    }
    const auto word = std::ranges::find(words, request.get(option));
    if (word == words.end()) {
        throw RequestError(say("{} takes one of {}, not '{}'", Setting{option}, listed(words),
                               request.get(option)));
    }
    return static_cast<Enum>(word - words.begin());
}

std::optional<rank::Rank> whole(const Request& request, const std::string& option, unsigned least) {
    if (!request.has(option)) {
        return std::nullopt;
    }
    return whole_number(say("{}", Setting{option}), request.get(option), least, limits::minlen);
}

struct RankTask final : detail::TaskOf<rank::Problem, rank::Solution> {
    io::Input<Problem> load(const io::ReadOptions& options) const {
        const auto max_height = whole(request_, "max_height", 0);
        const auto max_width = whole(request_, "max_width", 1);
        const auto rule =
            choice<rank::CycleRule>(request_, "cycle_rule", {"order", "weight", "greedy"});
        const auto align = choice<rank::Align>(request_, "align", {"bottom", "top", "balance"});
        const auto objective = choice<rank::Objective>(request_, "objective", {"length", "shared"});
        if (rule && !request_.has("break_cycles")) {
            throw RequestError(say("{} needs {}", Setting{"cycle_rule"}, Setting{"break_cycles"}));
        }
        if (max_width && (request_.has("ranges") ||
                          align.value_or(rank::Align::bottom) != rank::Align::bottom)) {
            throw RequestError(
                say("{} and {} choose among optima, which {} does not promise; leave out one",
                    Setting{"ranges"}, Setting{"align"}, Setting{"max_width"}));
        }
        auto input = io::read<Problem>(detail::read_file(request_, request_.input), options);
        input.problem.max_height = max_height;
        if (max_width) {
            input.problem.max_width = static_cast<Vertex>(*max_width);
        }
        input.problem.objective = objective.value_or(rank::Objective::length);
        input.align = align.value_or(input.align);
        input.top_down = request_.has("top_down");
        input.has_ranges = request_.has("ranges");
        if (request_.has("pins")) {
            io::add_pins(input.problem, detail::read_file(request_, request_.get("pins")),
                         detail::side_options(request_, "pins", input.origin));
            input.problem.bounds_from_top = input.top_down && !input.problem.bounds.empty();
        }
        if (request_.has("break_cycles")) {
            io::break_cycles(input, rule.value_or(rank::CycleRule::order));
        }
        return input;
    }

    bool can_align(const Solution& solution) const {
        return solution.optimal && !input_.problem.max_width;
    }

    void complete(Solution& proved) const override {
        if (input_.has_ranges) {
            add_ranges(input_.problem, proved);
        }
        if (request_.has("align") || can_align(proved)) {
            align(input_.problem, proved, input_.align);
        }
    }

    Message advice(const Error& error) const override {
        if (dynamic_cast<const CycleError*>(&error) != nullptr) {
            return say("; remove one of its arcs, or give {}", Setting{"break_cycles"});
        }
        // Among DOT's rank sets alone, a conflict is a cycle that runs through a set.
        const bool is_cycle = dynamic_cast<const ConflictError*>(&error) != nullptr &&
                              !request_.has("pins") && !request_.has("max_height") &&
                              !request_.has("break_cycles") && input_.problem.maxlens.empty() &&
                              !request_.has("max_width");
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
                say("note: {} is a heuristic: these ranks are feasible, but may not be optimal{}",
                    solution.variant,
                    solution.lower_bound ? text_of("; they cost {}, and none cost less than {}",
                                                   solution.objective, *solution.lower_bound)
                                         : ""));
        }
        if (input_.align != rank::Align::bottom && !can_align(solution)) {
            answer.remarks.emplace_back("note: TBbalance is not honoured by a heuristic");
        }
        answer.figures = {{"objective", solution.objective.decimal()}};
        if (const auto& bound = solution.lower_bound) {
            answer.figures.emplace_back("lower_bound", bound->decimal());
            if (*bound != 0) {
                answer.figures.emplace_back(
                    "gap", text_of("{:.6g}", ((solution.objective - *bound) / *bound).to_double()));
            }
        }
    }

    std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const override {
        return detail::first_mismatch(a.ranks, b.ranks);
    }

    PlainCopy as_plain() const override {
        // This binds every member, so that a new one does not compile until it is dealt with.
        const auto& [graph, weights, minlens, ignored, groups, bounds, max_height, maxlens,
                     objective, max_width, bounds_from_top] = input_.problem;
        if (max_width) {
            return {{graph, weights}, "a limit on width"};
        }
        rank::solve(input_.problem, {"longest-path"});
        PlainCopy copy{{graph, weights},
                       !detail::all_are(minlens, 1)           ? "minlens"
                       : !detail::all_are(ignored, 0)         ? "arcs that constrain nothing"
                       : !groups.empty()                      ? "groups"
                       : !bounds.empty() || max_height        ? "bounds"
                       : !maxlens.empty()                     ? "maxlens"
                       : objective != rank::Objective::length ? "the shared objective"
                                                              : ""};
        if (!copy.obstacle.empty()) {
            copy.system = rank::detail::Reduction(input_.problem).system;
        }
        return copy;
    }
};

}  // namespace

ProblemKind rank_kind(const Variants<rank::Problem, rank::Solution>& more) {
    const std::vector<Option> own{
        {"pins", "FILE",
         "CSV with vertex,group,min,max: a group shares a rank, and min and max bound it"},
        {"max_height", "H", "every a is at most H"},
        {"max_width", "W", "at most W vertices on a layer, by a heuristic"},
        {"objective", "KIND",
         "length (the default), or shared: the arcs out of a vertex pay once for a layer"},
        {"break_cycles", "", "reverse some arcs, and ignore loops"},
        {"cycle_rule", "RULE",
         "which: order (the default, as dot does), weight (light ones) or greedy (few)"},
        {"align", "WHERE", "which optimum: bottom (the default), top, or balance for even widths"},
        {"top_down", "", "count the ranks, and any pins, from layer 0 on top"},
        {"ranges", "", "add each vertex's highest rank in any optimum of this height"}};
    return RankTask::make_kind<RankTask>(
        {"rank", "the cheapest integer layering of a DAG",
         detail::with_reading_options("from, to, weight, minlen and maxlen", own)},
        rank::variants(), more);
}

}  // namespace potentia::task
