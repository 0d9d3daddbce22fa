#pragma once

#include <potentia/requirements/variants.hpp>

namespace potentia::requirements::detail {

/// The recipes that a plan follows: all but those of the items at which it stops.
class Recipes {
public:
    explicit Recipes(const Problem& problem);

    bool is_made(Vertex item) const { return is_made_[item]; }

    /// What to order of an item that is short by `net`.
    Number lot(Vertex item, Number net) const {
        if (net.sign() <= 0) {
            return 0;
        }
        if (problem_.rules.empty() && !problem_.whole_batches) {
            return net;
        }
        net = std::max(net, problem_.rules_of(item).minimum_order);
        const Number step = problem_.step(item, is_made_[item]);
        return step == 0 ? net : ceil(net / step) * step;
    }

    using Amounts = std::vector<std::optional<Number>>;

    /// Adds the costs and uses that the problem asks for to a plan. `roll_up` adds to each item's
    /// value those of the materials in one unit of it; what is unknown stays unknown.
    void add_roll_ups(Solution& plan, const std::function<Amounts(Amounts)>& roll_up) const;

    /// Returns if there is no loop, or if the problem lets loops be solved. Otherwise throws an
    /// error that names one.
    void refuse_unwanted_loop() const;
    /// A loop, as arcs of the problem; empty if there is none.
    std::vector<ArcIndex> find_loop() const;

private:
    const Problem& problem_;
    std::vector<bool> is_made_;
};

/// The variants. The first hands a loop to the second.
Solution topological(const Problem& problem, const Options& options);
Solution leontief(const Problem& problem, const Options& options);

/// Answers can_build by trials of either variant.
Solution most_buildable(const Problem& problem, const Options& options, Vertex item,
                        Solution (&plan)(const Problem&, const Options&));

}  // namespace potentia::requirements::detail
