#include <potentia/requirements/check.hpp>

namespace potentia::requirements {

std::optional<Flaw> check(const Problem& problem, const Solution& solution) {
    validate(problem);
    const Digraph& graph = problem.graph;
    const std::size_t items = graph.vertex_count;
    if (solution.buy.size() != items || solution.gross.size() != items ||
        solution.runs.size() != items) {
        return Flaw{"buy, gross and runs need one value for each of the " + std::to_string(items) +
                    " items"};
    }

    std::vector<Number> needed = problem.demand;
    std::vector<bool> has_recipe(items);
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [material, product] = graph.arcs[arc];
        needed[material] += problem.quantities[arc] * solution.runs[product];
        has_recipe[product] = true;
    }

    for (Vertex item = 0; item < items; ++item) {
        const auto flaw = [&](const std::string& what, const Number& is, const Number& should) {
            return Flaw{.message = "item " + graph.name(item) + " has " + what + " " +
                                   is.decimal() + ", but its balance needs " + should.decimal(),
                        .vertex = item};
        };
        const Number& gross = needed[item];
        if (solution.gross[item] != gross) {
            return flaw("gross", solution.gross[item], gross);
        }
        const Number runs = has_recipe[item] ? gross / problem.yield(item) : 0;
        if (solution.runs[item] != runs) {
            return flaw("runs", solution.runs[item], runs);
        }
        const Number buy = has_recipe[item] ? 0 : gross;
        if (solution.buy[item] != buy) {
            return flaw("buy", solution.buy[item], buy);
        }
    }
    return std::nullopt;
}

}  // namespace potentia::requirements
