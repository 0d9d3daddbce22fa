#include <potentia/io/detail/json_answer.hpp>
#include <potentia/io/detail/judge.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>

namespace potentia::io {

Verdict verify(const Input<periods::Problem>& input, const Source& answer) {
    const periods::Problem& problem = input.problem;
    if (detail::is_json(answer)) {
        return detail::by_certificate(check(problem, detail::read_json(answer, problem)));
    }
    const detail::Listing listing(answer, problem.graph, {"vertex", {"node", "name"}},
                                  {{"period"}, {.name = "phase", .required = false}});
    if (const auto gap = listing.gap(problem.graph.vertex_count)) {
        return *gap;
    }
    const periods::Solution solution = detail::proved_solution(problem);
    return listing.compare(
        {{solution.periods, "the period of"}, {solution.phases, "the phase of"}});
}

}  // namespace potentia::io
