#include <potentia/requirements/detail/loops.hpp>

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/cycle.hpp>

namespace potentia::requirements::detail {

std::vector<bool> made_items(const Problem& problem) {
    std::vector<bool> is_made(problem.graph.vertex_count);
    for (const Ends& arc : problem.graph.arcs) {
        is_made[arc.to] = true;
    }
    for (Vertex item = 0; item < problem.rules.size(); ++item) {
        if (const Supply supply = problem.rules[item].supply; supply != Supply::by_recipe) {
            is_made[item] = supply != Supply::buy;
        }
    }
    for (const Vertex item : problem.stop_at) {
        is_made[item] = false;
    }
    return is_made;
}

Problem building_trial(const Problem& problem, Vertex item) {
    Problem trial = problem;
    trial.can_build.reset();
    std::ranges::fill(trial.demand, 0);
    trial.stock.resize(trial.demand.size());
    trial.stock[item] = 0;
    for (Rules& rules : trial.rules) {
        rules = {rules.supply};
    }
    return trial;
}

Loops::Loops(const Problem& problem) : members(problem.graph.vertex_count) {
    const std::vector<bool> is_made = made_items(problem);
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        if (is_made[problem.graph.arcs[arc].to] && problem.quantities[arc] != 0) {
            arcs_.push_back(problem.graph.arcs[arc]);
        }
    }
    components = potentia::detail::strong_components(problem.graph.vertex_count, arcs_);
    for (const auto [material, product] : arcs_) {
        if (components[material] == components[product]) {
            members[product] = exist = true;
            const Rules& rules = problem.rules_of(product);
            lot_sized = rules.minimum_order + rules.multiple > 0 ? product : lot_sized;
        }
    }
}

std::vector<bool> Loops::spread(std::vector<bool> items, bool is_downward) const {
    const auto count = static_cast<Vertex>(items.size());
    const potentia::detail::Buckets<> next(count, [&](auto put) {
        for (const auto [material, product] : arcs_) {
            is_downward ? put(product, material) : put(material, product);
        }
    });
    std::vector<Vertex> reached;
    for (Vertex item = 0; item < count; ++item) {
        if (items[item]) {
            reached.push_back(item);
        }
    }
    for (std::size_t at = 0; at < reached.size(); ++at) {
        for (const Vertex other : next[reached[at]]) {
            if (!items[other]) {
                items[other] = true;
                reached.push_back(other);
            }
        }
    }
    return items;
}

}  // namespace potentia::requirements::detail
