#include <potentia/periods/variants.hpp>

#include <potentia/graph/detail/dispatch.hpp>

#include <array>

namespace potentia::periods {
namespace detail {

Solution components(const Problem& problem, const Options& options);

}  // namespace detail

std::span<const Variant<Problem, Solution>> variants() {
    static constexpr auto table = std::to_array<Variant<Problem, Solution>>({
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
