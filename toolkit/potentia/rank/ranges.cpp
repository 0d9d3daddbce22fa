#include <potentia/rank/ranges.hpp>

#include <potentia/rank/check.hpp>
#include <potentia/rank/detail/least_optimum.hpp>

#include <algorithm>

namespace potentia::rank {

std::vector<Rank> highest_ranks(const Problem& problem, const Solution& solution) {
    if (!solution.optimal) {
        throw UnsupportedError("ranges need an optimum, which the variant " + solution.variant +
                               " does not give; the variant auto does");
    }
    if (const auto flaw = check(problem, solution)) {
        throw Error("ranges need a proved optimum, but " + flaw->message);
    }
    if (solution.ranks.empty()) {
        return {};
    }
    // Upside down, the highest optimum is the least one. The datum, if any, must not move.
    detail::System system = detail::make_system(problem);
    detail::Optimum optimum{solution.ranks, solution.flows, {}};
    optimum.flows.insert(optimum.flows.end(), solution.constraint_flows.begin(),
                         solution.constraint_flows.end());
    optimum.ranks.resize(system.size());
    const Rank height = std::ranges::max(solution.ranks);
    for (detail::Row& row : system.rows) {
        std::swap(row.tail, row.head);
    }
    for (Rank& rank : optimum.ranks) {
        rank = height - rank;
    }
    detail::lower_to_least(system, optimum, system.datum);
    optimum.ranks.resize(solution.ranks.size());
    for (Rank& rank : optimum.ranks) {
        rank = height - rank;
    }
    return optimum.ranks;
}

}  // namespace potentia::rank
