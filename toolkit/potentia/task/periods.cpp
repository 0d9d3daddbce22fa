#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>
#include <potentia/task/detail/task_of.hpp>

namespace potentia::task {
namespace {

struct PeriodsTask final : detail::TaskOf<periods::Problem, periods::Solution> {
    io::Input<Problem> load(const io::ReadOptions& options) const {
        return io::read<Problem>(detail::read_file(request_, request_.input), options);
    }

    std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const override {
        return detail::first_mismatch(a.periods, b.periods);
    }

    PlainCopy as_plain() const override {
        // This binds every member, so that a new one does not compile until it is dealt with.
        const auto& [graph, durations] = input_.problem;
        return {{graph, durations}};
    }
};

}  // namespace

ProblemKind periods_kind(const Variants<periods::Problem, periods::Solution>& more) {
    const std::vector<Option> own{
        {"undirected", "", "each arc runs both ways"},
        {"markov", "",
         "values are probabilities: 0 is no arc, and a step takes 1; adds each state's class"}};
    return PeriodsTask::make_kind<PeriodsTask>(
        {.name = "periods",
         .summary = "the gcd of the cycle lengths through each vertex",
         .options = detail::with_reading_options("from, to, and duration or probability", own),
         .expects_cycles = true},
        periods::variants(), more);
}

}  // namespace potentia::task
