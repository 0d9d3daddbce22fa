#include <potentia/task/rank/input.hpp>

#include <algorithm>

namespace potentia::io {
namespace {

using RankInput = Input<rank::Problem>;

/// `arcs` are in rising order.
void note_turned(RankInput& input, const std::vector<ArcIndex>& arcs) {
    std::vector<ArcIndex> reversed;
    std::ranges::set_symmetric_difference(input.reversed, arcs, std::back_inserter(reversed));
    input.reversed = std::move(reversed);
}

void turn(RankInput& input, const std::vector<ArcIndex>& arcs) {
    for (const ArcIndex arc : arcs) {
        std::swap(input.problem.graph.arcs[arc].from, input.problem.graph.arcs[arc].to);
    }
    note_turned(input, arcs);
}

}  // namespace

void break_cycles(RankInput& input, rank::CycleRule rule) {
    input.broken =
        input.origin.locating([&] { return rank::break_cycles(input.problem, rule); }).reversed;
    note_turned(input, *input.broken);
}

RankInput detail::broken_otherwise(
    RankInput input, const std::function<bool(const RankInput&, ArcIndex)>& is_reversed) {
    turn(input, *input.broken);
    const std::vector<bool> is_on_cycle = rank::arcs_on_cycles(input.problem);
    std::vector<ArcIndex> arcs;
    for (ArcIndex arc = 0; arc < is_on_cycle.size(); ++arc) {
        if (is_on_cycle[arc] && is_reversed(input, arc)) {
            arcs.push_back(arc);
        }
    }
    turn(input, arcs);
    input.broken = std::move(arcs);
    return input;
}

RankInput detail::broken_by(const RankInput& input, const std::vector<rank::Rank>& ranks) {
    std::optional<std::vector<ArcIndex>> by_greedy;
    return broken_otherwise(input, [&](const RankInput& whole, ArcIndex arc) {
        const auto [from, to] = whole.problem.graph.arcs[arc];
        if (ranks[from] != ranks[to]) {
            return ranks[from] < ranks[to];
        }
        if (!by_greedy) {
            rank::Problem copy = whole.problem;
            by_greedy = rank::break_cycles(copy, rank::CycleRule::greedy).reversed;
        }
        return std::ranges::binary_search(*by_greedy, arc);
    });
}

}  // namespace potentia::io
