// The usual heuristic: every vertex as low as it can go. Feasible, and seldom optimal. O(n + m).

#include <potentia/difference/detail/methods.hpp>

namespace potentia::difference::detail {

Solution longest_path(const System& system, const Options& /*options*/) {
    return {.ranks = system.start, .optimal = false};
}

}  // namespace potentia::difference::detail
