#include <potentia/requirements/problem.hpp>

#include <potentia/graph/detail/validate.hpp>
#include <potentia/graph/error.hpp>

namespace potentia::requirements {
namespace {

void validate_item(const Digraph& graph, Vertex item, const std::string& what) {
    if (item >= graph.vertex_count) {
        throw Error(what + " names item " + std::to_string(item) + ", which is not in the graph");
    }
}

void validate_prices(const Problem& problem) {
    std::vector<Number> prices;
    prices.reserve(problem.prices.size());
    for (const auto& price : problem.prices) {
        prices.push_back(price.value_or(0));
    }
    potentia::detail::validate_by_vertex(problem.graph, prices, "price");
}

}  // namespace

Number Problem::usage_with_scrap(ArcIndex arc) const {
    return quantities[arc] * (100 + scrap[arc]) / 100;
}

void validate(const Problem& problem) {
    const Digraph& graph = problem.graph;
    potentia::detail::validate(graph);
    potentia::detail::validate_by_arc(graph, problem.quantities, "quantity");
    potentia::detail::validate_by_vertex(graph, problem.demand, "demand");
    if (!problem.yields.empty()) {
        potentia::detail::validate_by_vertex(graph, problem.yields, "yield");
    }
    for (Vertex item = 0; item < problem.yields.size(); ++item) {
        if (problem.yields[item] == 0) {
            throw Error("the yield of " + graph.name(item) + " is 0; a run must make something");
        }
    }
    if (!problem.scrap.empty()) {
        potentia::detail::validate_by_arc(graph, problem.scrap, "scrap");
    }
    if (!problem.stock.empty()) {
        potentia::detail::validate_by_vertex(graph, problem.stock, "stock");
    }
    if (!problem.prices.empty()) {
        validate_prices(problem);
    }
    for (const Vertex item : problem.stop_at) {
        validate_item(graph, item, "stop_at");
    }
    if (problem.where_used) {
        validate_item(graph, *problem.where_used, "where_used");
    }
}

}  // namespace potentia::requirements
