#include <potentia/rank/solution.hpp>

namespace potentia::rank {

Number cost(const Problem& problem, const std::vector<Rank>& ranks) {
    Number sum;
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        const auto [from, to] = problem.graph.arcs[arc];
        if (!problem.ignores(arc)) {
            sum += problem.weights[arc] * (Number(ranks[from]) - ranks[to]);
        }
    }
    return sum;
}

}  // namespace potentia::rank
