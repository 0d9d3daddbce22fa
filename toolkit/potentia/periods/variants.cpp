#include <potentia/periods/variants.hpp>

#include <potentia/graph/detail/dispatch.hpp>

#include <array>

namespace potentia::periods {
namespace detail {

Solution one_pass(const Problem& problem, const Options& options);
Solution components(const Problem& problem, const Options& options);

}  // namespace detail

std::span<const Variant<Problem, Solution>> variants() {
    static constexpr auto table = std::to_array<Variant<Problem, Solution>>({
        {.name = "one-pass",
         .summary = "components and distances in one iterative search",
         .run = detail::one_pass,
         .cross_checks = true},
        {.name = "components",
         .summary = "BGL strong_components, then a spanning tree of each",
         .run = detail::components,
         .cross_checks = true},
    });
    return table;
}

Solution solve(const Problem& problem, const Options& options) {
    validate(problem);
    return potentia::detail::dispatch(variants(), problem, options);
}

}  // namespace potentia::periods
