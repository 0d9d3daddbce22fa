// The network simplex method alone, from the tree of longest paths.

#include <potentia/difference/detail/methods.hpp>
#include <potentia/difference/detail/steps.hpp>

namespace potentia::difference::detail {

Solution simplex(const System& system, const Options& options) {
    Solution state{system.start};
    run_simplex(system, options, state);
    lower_to_least(system.rows, state);
    return state;
}

}  // namespace potentia::difference::detail
