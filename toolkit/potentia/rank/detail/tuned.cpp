// The three fast variants, as sequences of the same steps.

#include <potentia/rank/detail/least_optimum.hpp>
#include <potentia/rank/detail/network_simplex.hpp>
#include <potentia/rank/detail/phases.hpp>
#include <potentia/rank/detail/presolve.hpp>

#include <algorithm>

namespace potentia::rank::detail {
namespace {

/// A pivot is cheap while subtrees are small. On the generated families the simplex method alone
/// stays ahead up to between 2,000 and 20,000 vertices.
constexpr Vertex fewest_vertices_for_phases = 10'000;

/// Moves each vertex in turn as far as its rows let it go: down to 0, or up to `height`. In the
/// core's order that gives longest paths; in any order it keeps the ranks feasible.
std::vector<Rank> settled(const System& core, bool upwards) {
    const Rank height = std::ranges::max(core.start);
    std::vector<Rank> ranks(core.size(), upwards ? height : 0);
    for (const auto [tail, head, minlen] : core.rows) {
        if (head > tail && upwards) {
            ranks[head] = std::min(ranks[head], core.start[tail] - minlen);
        } else if (head > tail) {
            ranks[tail] = std::max(ranks[tail], core.start[head] + minlen);
        }
    }
    for (ArcIndex index = 0; index < core.row_count(); ++index) {
        const auto [tail, head, minlen] = core.rows[upwards ? core.row_count() - 1 - index : index];
        if (head < tail && upwards) {
            ranks[head] = std::min(ranks[head], ranks[tail] - minlen);
        } else if (head < tail) {
            ranks[tail] = std::max(ranks[tail], ranks[head] + minlen);
        }
    }
    return ranks;
}

/// The cheaper of all-low and all-high: the nearer the start, the fewer the phases.
std::vector<Rank> nearer_start(const System& core) {
    if (core.size() == 0) {
        return {};
    }
    std::vector<Rank> low = settled(core, false);
    std::vector<Rank> high = settled(core, true);
    Number saving;
    for (Vertex vertex = 0; vertex < core.size(); ++vertex) {
        saving += core.supply[vertex] * (low[vertex] - high[vertex]);
    }
    return saving > 0 ? high : low;
}

Optimum by_simplex(const System& system, const Options& options) {
    Optimum state{system.start, {}, {}};
    run_simplex(system, options, state);
    return state;
}

Optimum by_phases(const System& system, const Options& options, Patience patience) {
    const Reduction reduction = presolve(system);
    const System& core = reduction.core;
    Optimum state{
        nearer_start(core), {}, {{"core_vertices", core.size()}, {"core_arcs", core.row_count()}}};
    if (!run_phases(core, options, patience, state)) {
        run_simplex(core, options, state);
    }
    return postsolve(system, reduction, std::move(state));
}

Solution least(const Problem& problem, const System& system, Optimum optimum) {
    lower_to_least(system, optimum);
    return make_solution(problem, system, std::move(optimum));
}

}  // namespace

Solution simplex(const Problem& problem, const Options& options) {
    const System system = make_system(problem);
    return least(problem, system, by_simplex(system, options));
}

Solution primal_dual(const Problem& problem, const Options& options) {
    const System system = make_system(problem);
    return least(problem, system, by_phases(system, options, Patience::to_the_end));
}

Solution automatic(const Problem& problem, const Options& options) {
    const System system = make_system(problem);
    return least(problem, system,
                 system.size() < fewest_vertices_for_phases
                     ? by_simplex(system, options)
                     : by_phases(system, options, Patience::while_quick));
}

}  // namespace potentia::rank::detail
