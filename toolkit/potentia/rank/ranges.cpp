#include <potentia/rank/ranges.hpp>

#include <potentia/difference/detail/steps.hpp>
#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/graph/detail/say.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/detail/reduction.hpp>

namespace potentia::rank {
namespace {

void require_optimum(const Problem& problem, const Solution& solution, const char* what) {
    if (problem.max_width) {
        throw UnsupportedError(
            say("{} cannot keep a limit on width; leave out one of the two", what));
    }
    if (!solution.optimal) {
        throw UnsupportedError(
            say("{} need an optimum, which the variant {} does not give; the variant auto does",
                what, solution.variant));
    }
}

}  // namespace

void align(const Problem& problem, Solution& proved, Align how) {
    if (how == Align::bottom || proved.ranks.empty()) {
        return;
    }
    require_optimum(problem, proved, "aligned ranks");
    if (how == Align::top) {
        Solution ranged = proved;
        add_ranges(problem, ranged);
        proved.ranks = std::move(ranged.highest);
        return;
    }
    const detail::Reduction reduction(problem);
    difference::Solution optimum = reduction.restated(proved.ranks, proved);
    balance(reduction, optimum);
    std::copy_n(optimum.ranks.begin(), proved.ranks.size(), proved.ranks.begin());
    potentia::detail::require_proof(check(problem, proved), proved.variant);
}

void add_ranges(const Problem& problem, Solution& proved) {
    require_optimum(problem, proved, "ranges");
    if (proved.ranks.empty()) {
        return;
    }
    // Upside down, the highest optimum is the least one. Rank 0 itself must not move.
    const detail::Reduction reduction(problem);
    std::vector<difference::Row> rows = reduction.system.rows;
    for (difference::Row& row : rows) {
        std::swap(row.tail, row.head);
    }
    difference::Solution optimum = reduction.restated(proved.ranks, proved);
    const auto turn_over = [&, top = proved.height()] {
        for (Rank& rank : optimum.ranks) {
            rank = top - rank;
        }
    };
    turn_over();
    difference::detail::lower_to_least(rows, optimum, reduction.zero);
    turn_over();
    proved.highest = std::move(optimum.ranks);
    proved.highest.resize(proved.ranks.size());
    potentia::detail::require_proof(check_highest(problem, reduction, proved), proved.variant);
}

}  // namespace potentia::rank
