#include <potentia/requirements/variants.hpp>

#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/requirements/detail/recipes.hpp>

#include <array>

namespace potentia::requirements {
namespace {

template <Solution (&plan)(const Problem&, const Options&)>
Solution answer(const Problem& problem, const Options& options) {
    return problem.can_build ? detail::most_buildable(problem, options, *problem.can_build, plan)
                             : plan(problem, options);
}

}  // namespace

std::span<const Variant<Problem, Solution>> variants() {
    static constexpr auto table = std::to_array<Variant<Problem, Solution>>({
        {.name = "topological",
         .summary = "BGL topological_sort, then one pass from products to materials",
         .run = answer<detail::topological>,
         .cross_checks = true},
        {.name = "leontief",
         .summary =
             "(I - A) x = d by strong components; solves loops, large ones by Eigen to 12 digits",
         .run = answer<detail::leontief>,
         .exact = false,
         .cross_checks = true},
    });
    return table;
}

Solution solve(const Problem& problem, const Options& options) {
    validate(problem);
    return potentia::detail::dispatch(variants(), problem, problem.graph.vertex_count, options);
}

}  // namespace potentia::requirements
