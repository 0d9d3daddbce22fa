// The usual heuristic: every vertex as low as it can go. Feasible, and seldom optimal. O(n + m).

#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

Solution longest_path(const Problem& problem, const Options& /*options*/) {
    const System system = make_system(problem);
    Solution solution = make_solution(problem, system, {system.start, {}, {}});
    solution.optimal = false;
    return solution;
}

}  // namespace potentia::rank::detail
