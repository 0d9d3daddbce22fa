#include <potentia/rank/variants.hpp>

#include <potentia/graph/detail/dispatch.hpp>

#include <array>

namespace potentia::rank {
namespace detail {

Solution automatic(const Problem& problem, const Options& options);
Solution ssp(const Problem& problem, const Options& options);
Solution lp(const Problem& problem, const Options& options);
Solution primal_dual(const Problem& problem, const Options& options);
Solution simplex(const Problem& problem, const Options& options);
Solution subset_dp(const Problem& problem, const Options& options);
Solution longest_path(const Problem& problem, const Options& options);

}  // namespace detail

std::span<const Variant<Problem, Solution>> variants() {
    static constexpr auto table = std::to_array<Variant<Problem, Solution>>({
        {.name = "auto",
         .summary = "presolve, primal-dual while it gains quickly, then simplex",
         .run = detail::automatic},
        {.name = "ssp",
         .summary = "BGL successive shortest paths on the dual flow",
         .run = detail::ssp,
         .cross_checks = true},
        {.name = "lp",
         .summary = "revised simplex method on Eigen's sparse LU",
         .run = detail::lp,
         .cross_checks = true},
        {.name = "primal-dual",
         .summary = "presolve, then price updates and flow on the tight arcs",
         .run = detail::primal_dual},
        {.name = "simplex",
         .summary = "network simplex from the longest-path tree",
         .run = detail::simplex},
        {.name = "subset-dp",
         .summary = "dynamic programme over vertex subsets, up to 20 vertices",
         .run = detail::subset_dp},
        {.name = "longest-path",
         .summary = "the usual heuristic: feasible, not optimal",
         .run = detail::longest_path,
         .exact = false},
    });
    return table;
}

Solution solve(const Problem& problem, const Options& options) {
    validate(problem);
    return potentia::detail::dispatch(variants(), problem, options);
}

}  // namespace potentia::rank
