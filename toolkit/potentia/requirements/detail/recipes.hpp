#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/requirements/problem.hpp>

namespace potentia::requirements::detail {

/// The recipes that a plan follows: all but those of the items at which it stops.
class Recipes {
public:
    explicit Recipes(const Problem& problem);

    bool is_made(Vertex item) const { return is_made_[item]; }

    /// The arcs of those recipes. Without a stop this is the problem's own graph, not a copy.
    const Digraph& graph() const { return problem_.stop_at.empty() ? problem_.graph : kept_; }
    /// The problem's index for an arc of graph().
    ArcIndex original(ArcIndex arc) const { return originals_.empty() ? arc : originals_[arc]; }

    /// By item, where a roll-up of costs starts: the price if it is bought, and 0 if it is made.
    std::vector<std::optional<Number>> own_costs() const;

    /// Returns if there is no loop, or if the problem lets loops be solved. Otherwise throws an
    /// error that names one.
    void refuse_unwanted_loop() const;
    /// A loop, as arcs of the problem; empty if there is none.
    std::vector<ArcIndex> find_loop() const;

private:
    const Problem& problem_;
    std::vector<bool> is_made_;
    Digraph kept_;
    std::vector<ArcIndex> originals_;
};

/// The cost of `buy`. Throws an Error that names the items in it that have no price.
Number total_spend(const Problem& problem, const std::vector<Number>& buy);

/// "a, b, c". The end of a long list is left out.
std::string list_names(const Digraph& graph, const std::vector<Vertex>& items);

}  // namespace potentia::requirements::detail
