#include <potentia/io/detail/table.hpp>
#include <potentia/io/detail/words.hpp>
#include <potentia/io/read.hpp>

namespace potentia::io {
namespace {

detail::Schema bill_schema() {
    return {
        .from = {"material",
                 {"component", "child", "ingredient", "input", "part", "from", "source", "item"}},
        .to = {"product", {"parent", "assembly", "parent item", "output", "to", "target", "item"}},
        .value = {"quantity", {"qty", "quantity per", "qty per", "amount", "count"}},
        .extras = {{.name = "yield", .required = false}},
        .value_in_middle = true};
}

/// Plain input asks for one of its last item, and any other for one of each item that nothing uses.
std::vector<Number> default_demand(const detail::Table& table) {
    const bool is_plain = table.origin.format == InputFormat::plain;
    std::vector<Number> demand(table.graph.vertex_count, is_plain ? 0 : 1);
    if (is_plain) {
        demand.back() = 1;
        return demand;
    }
    for (const auto [material, product] : table.graph.arcs) {
        if (material != product) {
            demand[material] = 0;
        }
    }
    return demand;
}

/// A yield belongs to a product, so the rows that state one for it must agree.
std::vector<Number> yields_by_item(const detail::Table& table, const detail::Column& stated) {
    if (stated.empty()) {
        return {};
    }
    const Digraph& graph = table.graph;
    std::vector<Number> yields(graph.vertex_count, 1);
    std::vector<ArcIndex> first_row(graph.vertex_count, none);
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const Vertex product = graph.arcs[arc].to;
        if (!stated[arc]) {
            continue;
        }
        const auto fail = [&](const std::string& rest) {
            throw InputError(table.origin.file, table.origin.line(arc),
                             "the yield of " + detail::excerpt(graph.name(product)) + " is " +
                                 stated[arc]->decimal() + rest);
        };
        if (stated[arc]->sign() <= 0) {
            fail("; it must be more than 0");
        }
        if (first_row[product] == none) {
            first_row[product] = arc;
            yields[product] = *stated[arc];
        } else if (yields[product] != *stated[arc]) {
            const std::size_t line = table.origin.line(first_row[product]);
            fail(" here but " + yields[product].decimal() +
                 (line == 0 ? " on " + graph.arc_name(first_row[product])
                            : " on line " + std::to_string(line)) +
                 "; a product has one yield, so make them agree");
        }
    }
    return yields;
}

}  // namespace

template <>
Input<requirements::Problem> read(const Source& source, const ReadOptions& options) {
    detail::Table table = detail::read_table(source, bill_schema(), options);
    std::vector<Number> demand = default_demand(table);
    std::vector<Number> yields = yields_by_item(table, table.extras[0]);
    return {{std::move(table.graph), std::move(table.values), std::move(demand), std::move(yields)},
            std::move(table.origin)};
}

}  // namespace potentia::io
