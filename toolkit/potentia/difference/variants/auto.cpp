#include <potentia/difference/detail/methods.hpp>
#include <potentia/difference/detail/steps.hpp>

namespace potentia::difference::detail {

Solution automatic(const System& system, const Options& options) {
    // A pivot is cheap while subtrees are small. On the generated families the simplex method alone
    // stays ahead up to between 2,000 and 20,000 vertices.
    constexpr Vertex fewest_vertices_for_phases = 10'000;
    return system.size() < fewest_vertices_for_phases
               ? simplex(system, options)
               : solve_in_phases(system, options, Patience::while_quick);
}

}  // namespace potentia::difference::detail
