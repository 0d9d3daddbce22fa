#include <potentia/graph/limits.hpp>
#include <potentia/io/text/words.hpp>
#include <potentia/pipeline/check.hpp>
#include <potentia/pipeline/detail/reduction.hpp>
#include <potentia/pipeline/variants.hpp>
#include <potentia/task/detail/task_of.hpp>

namespace potentia::task {
namespace {

/// Of the programme that is written out for peers.
constexpr std::size_t most_rows = 50'000'000;

pipeline::Goal goal_of(const Request& request) {
    pipeline::Goal goal;
    if (request.has("clock")) {
        goal.clock = Number::parse(request.get("clock"));
        if (!goal.clock || *goal.clock < 0) {
            throw RequestError(
                say("{} takes a time such as 8 or 0.75, in the unit of the delays, not {}",
                    Setting{"clock"}, io::detail::excerpt(request.get("clock"))));
        }
    }
    if (request.has("stages")) {
        goal.stage_count =
            whole_number(say("{}", Setting{"stages"}), request.get("stages"), 1, limits::minlen);
    }
    return goal;
}

struct PipelineTask final : detail::TaskOf<pipeline::Problem, pipeline::Solution> {
    io::Input<Problem> load(const io::ReadOptions& options) const {
        const pipeline::Goal goal = goal_of(request_);
        auto input = io::read<Problem>(detail::read_file(request_, request_.input), options);
        input.problem.goal = goal;
        if (request_.has("delays")) {
            io::add_delays(input.problem, detail::read_file(request_, request_.get("delays")),
                           detail::side_options(request_, "delays", input.origin),
                           input.circuit.get());
        }
        const std::vector<Number>& delays = input.problem.delays;
        const auto timed = std::ssize(delays) - std::ranges::count(delays, 0);
        input.origin.facts.emplace_back("vertices with a delay", std::to_string(timed));
        if (timed == 0 && !input.circuit) {
            input.origin.warn(0, say("no vertex has a delay, so any clock is met; give {}, or the "
                                     "attribute 'delay'",
                                     Setting{"delays", "FILE"}));
        }
        return input;
    }

    void require_goal() const override {
        if (!request_.has("clock") && !request_.has("stages")) {
            throw RequestError(
                say("pipeline needs {} or {}", Setting{"clock", "T"}, Setting{"stages", "K"}));
        }
    }

    bool has_circuit() const override { return input_.circuit != nullptr; }

    void describe(const Solution& solution, Answer& answer) const override {
        answer.figures = {{"objective", solution.registers.decimal()},
                          {"stages", std::to_string(solution.stage_count)},
                          {"clock", solution.clock.decimal()},
                          {"registers", solution.registers.decimal()}};
    }

    std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const override {
        return detail::first_mismatch(a.stages, b.stages);
    }

    PlainCopy as_plain() const override {
        PlainCopy copy{{graph(), input_.problem.widths},
                       "a clock",
                       pipeline::detail::full_system(input_.problem, most_rows)};
        copy.obstacle += copy.system ? "" : text_of(" that takes over {} rows", most_rows);
        return copy;
    }
};

}  // namespace

ProblemKind pipeline_kind(const Variants<pipeline::Problem, pipeline::Solution>& more) {
    const std::vector<Option> own{
        {"clock", "T", "the longest path inside a stage; alone, it takes the fewest stages"},
        {"stages", "K", "the number of stages; alone, it takes the shortest clock"},
        {"delays", "FILE",
         "CSV with vertex,delay; others keep their attribute, or 0, or 1 for a gate"}};
    return PipelineTask::make_kind<PipelineTask>(
        {"pipeline", "the stages of a circuit or datapath with the fewest registers",
         detail::with_reading_options("from, to and weight", own)},
        pipeline::variants(), more);
}

}  // namespace potentia::task
