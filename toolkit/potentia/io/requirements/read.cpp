#include <potentia/io/requirements_read.hpp>

#include <potentia/io/requirements/bill.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::io {
namespace {

detail::Schema bill_schema() {
    return {
        .from = {"material",
                 {"component", "child", "ingredient", "input", "component reference",
                  "component number", "child item", "part number", "part no", "part", "from",
                  "source", "item", "component name"}},
        .to = {"product",
               {"parent", "assembly", "parent item", "parent bom reference", "parent part number",
                "parent part", "output", "to", "target", "item", "parent bom name"}},
        .value = {"quantity",
                  {"qty", "quantity per", "qty per", "component quantity", "amount", "count"}},
        .extras = {{.name = "yield", .required = false},
                   {.name = "scrap",
                    .synonyms = {"scrap %", "scrap percent", "scrap pct", "waste %"},
                    .required = false,
                    .is_percentage = true}},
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

std::vector<Number> scrap_by_arc(const detail::Column& stated) {
    std::vector<Number> scrap;
    scrap.reserve(stated.size());
    for (const std::optional<Number>& percentage : stated) {
        scrap.push_back(percentage.value_or(0));
    }
    return scrap;
}

}  // namespace

Input<requirements::Problem> read_bill(const Source& source, const ReadOptions& options,
                                       Quantities quantities) {
    const detail::Schema schema = bill_schema();
    detail::Bill bill;
    if (const auto sheet = detail::open_sheet(source, options);
        sheet && detail::is_indented(*sheet, schema, options)) {
        bill = detail::read_indented(*sheet, schema, options, quantities);
    } else {
        bill.table = detail::read_table(source, schema, options);
        if (quantities == Quantities::cumulative) {
            throw InputError(source.name, 0,
                             say("{} is for CSV with a level column; head one 'level', or give {}",
                                 Setting{"quantities", "cumulative"}, detail::column_for("level")));
        }
    }
    detail::Table& table = bill.table;
    std::vector<Number> demand = bill.demand.empty() ? default_demand(table) : bill.demand;
    std::vector<Number> yields = yields_by_item(table, table.extras[0]);
    return {{std::move(table.graph), std::move(table.values), std::move(demand), std::move(yields),
             scrap_by_arc(table.extras[1])},
            std::move(table.origin)};
}

template <>
Input<requirements::Problem> read(const Source& source, const ReadOptions& options) {
    return read_bill(source, options, Quantities::unstated);
}

}  // namespace potentia::io
