#pragma once

#include <potentia/rank/problem.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace potentia::test {

/// What trying every ranking shows. `least` and `highest` are pointwise over the optimal ones.
struct Exhausted {
    std::optional<Number> objective;
    std::vector<rank::Rank> least;
    std::vector<rank::Rank> highest;
};

using Ranks = std::vector<rank::Rank>;

/// Tries every ranking in [0, top]^n that keeps the arcs and that `allowed` accepts.
class BruteForce {
public:
    BruteForce(const rank::Problem& problem, rank::Rank top) : problem_(problem), top_(top) {}

    std::function<bool(const Ranks&)> allowed = [](const Ranks&) { return true; };
    /// If given, it replaces the weighted length.
    std::function<Number(const Ranks&)> cost_of;

    Exhausted run() {
        extend();
        return best_;
    }

private:
    void extend() {
        Number cost;
        for (ArcIndex arc = 0; arc < problem_.graph.arc_count(); ++arc) {
            const Ends ends = problem_.graph.arcs[arc];
            if (std::max(ends.from, ends.to) < ranks_.size() && !problem_.ignores(arc)) {
                const rank::Rank length = ranks_[ends.from] - ranks_[ends.to];
                if (length < problem_.minlen(arc)) {
                    return;
                }
                cost += problem_.weights[arc] * length;
            }
        }
        if (ranks_.size() == problem_.graph.vertex_count) {
            record(cost_of ? cost_of(ranks_) : cost);
            return;
        }
        for (rank::Rank rank = 0; rank <= top_; ++rank) {
            ranks_.push_back(rank);
            extend();
            ranks_.pop_back();
        }
    }

    void record(const Number& cost) {
        if (!allowed(ranks_)) {
            return;
        }
        if (!best_.objective || cost < *best_.objective) {
            best_ = {cost, ranks_, ranks_};
        }
        for (std::size_t vertex = 0; cost == *best_.objective && vertex < ranks_.size(); ++vertex) {
            best_.least[vertex] = std::min(best_.least[vertex], ranks_[vertex]);
            best_.highest[vertex] = std::max(best_.highest[vertex], ranks_[vertex]);
        }
    }

    const rank::Problem& problem_;
    rank::Rank top_;
    Ranks ranks_;
    Exhausted best_;
};

}  // namespace potentia::test
