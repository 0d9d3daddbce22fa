#include <potentia/requirements/detail/recipes.hpp>

#include <potentia/graph/detail/cycle.hpp>

#include <algorithm>

namespace potentia::requirements::detail {

Recipes::Recipes(const Problem& problem)
    : problem_(problem), is_made_(problem.graph.vertex_count), kept_{problem.graph.vertex_count} {
    const Digraph& graph = problem.graph;
    for (const Ends& arc : graph.arcs) {
        is_made_[arc.to] = true;
    }
    if (problem.stop_at.empty()) {
        return;
    }
    for (const Vertex item : problem.stop_at) {
        is_made_[item] = false;
    }
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        if (is_made_[graph.arcs[arc].to]) {
            kept_.arcs.push_back(graph.arcs[arc]);
            originals_.push_back(arc);
        }
    }
}

std::vector<std::optional<Number>> Recipes::own_costs() const {
    std::vector<std::optional<Number>> costs = problem_.prices;
    for (Vertex item = 0; item < costs.size(); ++item) {
        if (is_made_[item]) {
            costs[item] = 0;
        }
    }
    return costs;
}

std::vector<ArcIndex> Recipes::find_loop() const {
    std::vector<ArcIndex> loop = potentia::detail::find_cycle(graph());
    for (ArcIndex& arc : loop) {
        arc = original(arc);
    }
    return loop;
}

void Recipes::refuse_unwanted_loop() const {
    if (problem_.allow_cycles && !problem_.whole_batches) {
        return;
    }
    const std::vector<ArcIndex> loop = find_loop();
    if (loop.empty()) {
        return;
    }
    const std::string fault = "an item goes into itself, by the loop " +
                              potentia::detail::walk_name(problem_.graph, loop);
    if (problem_.allow_cycles) {
        throw CycleError(fault +
                             "; whole batches have no meaning in a loop, where each rounding would "
                             "raise the need that it rounds; leave out --whole-batches, or buy an "
                             "item of the loop with --stop-at",
                         loop);
    }
    throw CycleError(fault + "; mend the bill, or give --allow-cycles if the loop is meant", loop);
}

Number total_spend(const Problem& problem, const std::vector<Number>& buy) {
    Number spend;
    std::vector<Vertex> unpriced;
    for (Vertex item = 0; item < buy.size(); ++item) {
        if (problem.prices[item]) {
            spend += buy[item] * *problem.prices[item];
        } else if (buy[item] != 0) {
            unpriced.push_back(item);
        }
    }
    if (!unpriced.empty()) {
        throw Error("there is no price for " + list_names(problem.graph, unpriced) +
                    ", which must be bought; add to the prices, with 0 for what is free");
    }
    return spend;
}

std::string list_names(const Digraph& graph, const std::vector<Vertex>& items) {
    const std::size_t shown = std::min<std::size_t>(items.size(), 10);
    std::string text;
    for (std::size_t at = 0; at < shown; ++at) {
        text += (at == 0 ? "" : ", ") + graph.name(items[at]);
    }
    return shown == items.size() ? text
                                 : text + " and " + std::to_string(items.size() - shown) + " more";
}

}  // namespace potentia::requirements::detail
