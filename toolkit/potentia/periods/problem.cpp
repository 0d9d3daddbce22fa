#include <potentia/periods/problem.hpp>

#include <potentia/graph/detail/validate.hpp>

namespace potentia::periods {

void validate(const Problem& problem) {
    potentia::detail::validate(problem.graph);
    potentia::detail::validate_by_arc(problem.graph, problem.durations, "duration");
}

}  // namespace potentia::periods
