#pragma once

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/pipeline/solution.hpp>

#include <span>

namespace potentia::pipeline::detail {

/// When a vertex has its result.
struct Time {
    Stage stage = 0;
    Number delay;

    friend auto operator<=>(const Time&, const Time&) = default;
};

/// The graph as one way of time sees it: from the inputs, or backwards from the outputs.
struct Sweep {
    struct Step {
        Vertex from;
        ArcIndex arc;
    };

    /// The vertices, each after all that have a step to it.
    std::vector<Vertex> order;
    /// By vertex, the steps to it.
    potentia::detail::Buckets<Step> steps;
    /// By vertex, in a unit that makes them whole.
    std::vector<Number> delays;
    /// The problem's own, which must outlive this.
    std::span<const Stage> minlens;

    Stage minlen(Step step) const { return minlens.empty() ? 0 : minlens[step.arc]; }
    Sweep backwards() const;
};

/// Each vertex as early as a clock lets it be.
struct Schedule {
    /// Given `stages`, by vertex, it keeps to those, and a delay may pass the clock.
    Schedule(const Sweep& sweep, const Number& clock, const std::vector<Stage>& stages = {});

    /// By vertex.
    std::vector<Time> times;
    /// By vertex, the step by which a result arrives last, or one from `none`. They form a
    /// forest.
    std::vector<Sweep::Step> via;
};

/// A problem's goal with nothing left open.
struct Timing {
    /// Throws as solve() does.
    explicit Timing(const Problem& problem);

    Sweep sweep;
    /// The delays of the sweep, and `clock`, are this many times the problem's.
    Number scale = 1;
    Number clock;
    Stage stage_count = 1;
    Path critical_path;
};

}  // namespace potentia::pipeline::detail
