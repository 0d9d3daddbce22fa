#include <potentia/io/requirements_read.hpp>

#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

#include <filesystem>

namespace potentia::io::detail {
namespace {

/// The item that a file is named for. Standard input has no name.
std::string stem_of(const std::string& file) {
    std::filesystem::path path(file);
    path = lower_case(file).ends_with(".gz") ? path.stem() : path;
    return file == "<stdin>" ? "" : path.stem().string();
}

void require_levels(bool has_levels, const PlanOptions& plan, const std::string& file) {
    if (plan.quantities == Quantities::cumulative && !has_levels) {
        throw InputError(file, 0,
                         say("{} is for a table with a level column; head one 'level', or give {}",
                             Setting{"quantities", "cumulative"}, column_for("level")));
    }
}

/// A sheet that is named for a part may well be its recipe.
void require_all_sheets(const Sheet& sheet, const Header& header, TableBuilder& table) {
    const std::vector<bool> is_made = table.graph().is_at(&Ends::to);
    for (const std::string& tab : sheet.tabs) {
        if (const std::string& own = sheet.tabs[header.way];
            tab != own && table.has(tab) && !is_made[table.vertex(tab)]) {
            table.fail(0, say("the sheet {} is named for a part; give {} {} if it has that part's "
                              "recipe, or only the first if not",
                              excerpt(tab), Setting{"sheet", own}, Setting{"sheet", tab}));
        }
    }
}

void note_met_headers(const RowReader& start, ItemBook& book) {
    for (std::size_t at = 0; at < start.header().names.size(); ++at) {
        for (const RowChoice& choice : start.options().rows) {
            bool is_met = false;
            for (RowReader rows = start.again();
                 !is_met && is_named(start.header().name(at), choice.header) && rows.step();) {
                is_met = choice.is_left_out ||
                         loose_form(rows.stored_cell(at)) == loose_form(choice.value);
            }
            if (is_met) {
                book.met_headers.insert(choice.header);
            }
        }
    }
}

/// Any one of several bills may lack the rows that are chosen, but not all.
void require_met_headers(const ReadOptions& options, const ItemBook& book) {
    for (const auto& [header, value, is_left_out] : options.rows) {
        if (!book.met_headers.contains(header)) {
            throw InputError(say("{} matches no row: no bill has {}a column {}", Setting{"rows"},
                                 is_left_out ? "" : excerpt(value) + " in ", excerpt(header)));
        }
    }
}

/// People ask for a list of parts by its product's name, which only its title has.
void require_demand_for_file(const std::string& stem, const ItemBook& book,
                             const TableBuilder& table) {
    if (book.demanded.empty() || book.has_loose_names) {
        return;
    }
    const VertexFinder finder(table.graph());
    if (std::ranges::none_of(book.demanded, [&](const std::string& it) {
            return finder.find(it) || finder.find_cell(it);
        })) {
        table.fail(0, say("the demand is for {}, but no column names a product, so the rows are "
                          "parts of {}, after the "
                          "file; ask for that, or give {}",
                          excerpt(*book.demanded.begin()), excerpt(stem), column_for("product")));
    }
}

/// Where no header gives products or levels, the sheet and the options get any that the cells show.
BillLayout find_structure(Sheet& sheet, ReadOptions& options, const std::string& stem,
                          const PlanOptions& plan, const ItemBook& book) {
    // An option may name the column of levels that is yet to be added.
    ReadOptions before = options;
    std::erase_if(before.columns, [](auto& it) { return it.second == typed_levels; });
    std::erase(before.ignore, typed_levels);
    BillLayout layout = find_layout(sheet, before, plan.quantities, book);
    if (!layout.header.has(bill_role::yield)) {
        require_no_yield_in_titles(sheet, layout.header, options);
    }
    if (layout.header.has(bill_role::product) || layout.header.has(bill_role::level)) {
        return layout;
    }
    if (const std::string found =
            product_by_cells({sheet, layout.roles, layout.header, before, nullptr}, stem, book);
        !found.empty()) {
        options.columns.emplace_back("product", found);
    } else if (auto levelled = with_typed_levels(sheet, layout.header, book, options)) {
        sheet = std::move(*levelled);
    } else if (options.columns == before.columns && options.ignore == before.ignore) {
        return layout;
    }
    return find_layout(sheet, options, plan.quantities, book);
}

/// Gives all of the bill but its table. `stem` is the product if no column names one.
Bill read_sheet(const Sheet& given, std::string stem, const PlanOptions& plan, ItemBook& book,
                TableBuilder& table) {
    ReadOptions options = table.options();
    Sheet sheet =
        given.pinned > 0
            ? given
            : as_board(with_products_down(with_slots_down(given, options), book, options), options);
    const BillLayout layout = find_structure(sheet, options, stem, plan, book);
    require_levels(layout.header.has(bill_role::level), plan, sheet.file);
    if (stem.empty() && !layout.header.has(bill_role::product) &&
        !layout.header.has(bill_role::level)) {
        throw InputError(sheet.file, layout.header.line,
                         say("there is no column for the role 'product' among {}; head one "
                             "'product', or give {}",
                             list_of(layout.header.names), column_for("product")));
    }
    RowReader rows(sheet, layout.roles, layout.header, options, &table.origin());
    require_no_spare_marks(rows, bill_role::quantity);
    if (options.is_one_of_many) {
        note_met_headers(rows, book);
    }
    stem = rows.has(bill_role::product) ? "" : stem;
    table.move_to(layout.header.line);
    Bill bill;
    if (rows.has(bill_role::level)) {
        const Outline outline = read_outline(
            sheet, layout, rows, options.is_one_of_many || book.demanded.contains(stem) ? stem : "",
            book, table);
        bill.demand = add_outline(
            outline, plan.quantities == Quantities::unstated ? layout.quantities : plan.quantities,
            book, table);
    } else if (!read_recipes(sheet, rows, book, table)) {
        require_value_column(rows, bill_role::quantity);
        require_materials_as_products_go(rows);
        require_no_spare_yield(rows);
        require_facts_of_materials(rows);
        read_flat(rows, stem, book, table);
        bill.is_repeat = repeated_listings(rows, plan.listings, table);
    }
    if (!stem.empty() && !options.is_one_of_many && !rows.has(bill_role::level)) {
        require_demand_for_file(stem, book, table);
    }
    bill.named_for = !stem.empty() && table.has(stem) ? table.vertex(stem) : none;
    if (sheet.pinned == 0) {
        table.refuse_lookalikes();
    }
    if (given.tabs.size() > 1 && sheet.tabs.size() > 1) {
        require_all_sheets(sheet, layout.header, table);
    }
    return bill;
}

/// The attributes of a graph's vertices describe its items. Gives those that do not count.
std::set<Vertex> read_item_rows(const Sheet& sheet, ItemBook& book, TableBuilder& table) {
    ReadOptions options = table.options();
    options.is_one_of_many = true;
    options.rows.clear();
    std::erase_if(options.columns,
                  [](auto& it) { return !fits(header_key(it.first), words::of_an_item); });
    std::vector<Role> roles{planning_role("item")};
    roles[0].meanings = meanings_for("vertex");
    const Header header =
        find_item_columns(sheet, roles, {}, book, options, /*are_chosen_required=*/false);
    RowReader rows(sheet, roles, header, options, &table.origin());
    ItemReader items(rows, {}, book, table.origin());
    std::set<Vertex> left_out;
    while (rows.step()) {
        const Vertex item = table.vertex(rows.text(0));
        if (rows.counts()) {
            rows.require_clear();
            items.take(table.graph().name(item), item, no_column);
        } else {
            left_out.insert(item);
            book.left_out.insert(book.key_of(table.graph().name(item)));
        }
    }
    return left_out;
}

/// No product takes any of them.
void leave_out(const std::set<Vertex>& items, Table& table) {
    Column& fixed = table.extras[bill_extra::fixed];
    for (ArcIndex arc = 0; !items.empty() && arc < table.graph.arc_count(); ++arc) {
        if (items.contains(table.graph.arcs[arc].from)) {
            table.values[arc] = 0;
            if (!fixed.empty()) {
                fixed[arc].reset();
            }
        }
    }
}

/// An assembly would be bought, for no better reason than that none of its rows counts.
void require_recipes(const Table& table, const PlanOptions& plan, const ItemBook& book) {
    const Digraph& graph = table.graph;
    const std::vector<bool> is_made = graph.is_at(&Ends::to);
    for (Vertex item = 0; item < graph.vertex_count; ++item) {
        if (const auto lost = book.lost_parts.find(book.key_of(graph.name(item)));
            lost != book.lost_parts.end() && !is_made[item] &&
            std::ranges::count(plan.stop_at, graph.name(item)) == 0) {
            throw InputError(table.origin.file, lost->second,
                             say("the parts of {} are only on rows that are left out; give {} if "
                                 "it is bought, or else list them under a row that counts",
                                 excerpt(graph.name(item)), Setting{"stop_at", graph.name(item)}));
        }
    }
}

std::vector<Number> default_demand(Bill& bill, const ItemBook& book) {
    const Digraph& graph = bill.table.graph;
    std::vector<Number> demand = std::move(bill.demand);
    if (bill.table.origin.format == InputFormat::plain) {
        demand.resize(graph.vertex_count);
        demand.back() = 1;
    } else if (demand.empty()) {
        demand = one_of_each_product(graph);
        for (Vertex item = 0; !book.left_out.empty() && item < graph.vertex_count; ++item) {
            demand[item] = book.left_out.contains(book.key_of(graph.name(item))) ? 0 : demand[item];
        }
    }
    return demand;
}

}  // namespace

std::vector<Number> one_of_each_product(const Digraph& graph) {
    std::vector<Number> demand(graph.vertex_count, 1);
    for (const auto [material, product] : graph.arcs) {
        if (material != product) {
            demand[material] = 0;
        }
    }
    return demand;
}

Input<requirements::Problem> read_bills(std::span<const Source> sources, ReadOptions options,
                                        const PlanOptions& plan, ItemBook& book) {
    std::vector<Bill> bills;
    std::string stem;
    std::set<Vertex> left_out;
    const Schema schema{.from = planning_role("material"),
                        .to = planning_role("product"),
                        .value = planning_role("quantity"),
                        .extras = {planning_role("yield"),
                                   planning_role("scrap"),
                                   {"fixed", {}, false},
                                   {"yield share", {}, false}},
                        .value_in_middle = true,
                        .read_rows =
                            [&](const Sheet& sheet, TableBuilder& table) {
                                bills.back() = read_sheet(sheet, stem, plan, book, table);
                            },
                        .read_vertex_rows =
                            [&](const Sheet& sheet, TableBuilder& table) {
                                left_out = read_item_rows(sheet, book, table);
                            },
                        .margin = Setting{"output_row", plan.output_row}};
    std::vector<std::string> tabs = options.more_sheets;
    tabs.insert(tabs.begin(), options.sheet);
    options.is_one_of_many = sources.size() * tabs.size() > 1;
    for (const Source& source : sources) {
        if (!plan.output_row.empty() &&
            options.format.value_or(input_format_of(source.name)) != InputFormat::matrix) {
            throw InputError(source.name, 0,
                             say("{} is for a labelled matrix; if this is one, give {}",
                                 Setting{"output_row"}, Setting{"from", "matrix"}));
        }
        for (const std::string& tab : tabs) {
            options.sheet = tab;
            stem = tabs.size() > 1 ? tab : stem_of(source.name);
            Bill& bill = bills.emplace_back();
            bill.table = read_table(source, schema, options);
            leave_out(std::exchange(left_out, {}), bill.table);
            require_levels(!bill.demand.empty(), plan, source.name);
        }
    }
    if (bills.empty()) {
        throw InputError("there is no bill to read");
    }
    if (options.is_one_of_many) {
        require_met_headers(options, book);
    }
    Bill bill = bills.size() == 1 && bills[0].is_repeat.empty()
                    ? std::move(bills[0])
                    : Bill{merge_bills(std::move(bills), schema, options.names, book)};
    Table& table = bill.table;
    if (!book.lost_parts.empty()) {
        require_recipes(table, plan, book);
    }
    std::vector<Number> demand = default_demand(bill, book);
    auto yields = table.origin.locating([&] { return settle_yields(table); });
    return {{.graph = std::move(table.graph),
             .quantities = std::move(table.values),
             .demand = std::move(demand),
             .yields = std::move(yields),
             .scrap = table.extras_or(bill_extra::scrap, 0),
             .fixed = table.extras_or(bill_extra::fixed, 0)},
            std::move(table.origin)};
}

}  // namespace potentia::io::detail
