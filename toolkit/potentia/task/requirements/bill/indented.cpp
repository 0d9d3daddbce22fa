#include <potentia/task/requirements/bill/bill.hpp>

#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <map>

namespace potentia::io::detail {
namespace {

const Setting cumulative{"quantities", "cumulative"};
const Setting per_parent{"quantities", "per-parent"};

class RecipeReader {
public:
    RecipeReader(const std::vector<OutlineRow>& rows, Quantities quantities, TableBuilder& table)
        : rows_(rows),
          is_cumulative_(quantities == Quantities::cumulative),
          table_(table),
          definitions_(table.graph().vertex_count) {}

    /// The first listing of an item's parts is its recipe, and every later one must say the same.
    /// A later row without parts refers to that recipe.
    void add_recipes(const ItemBook& book) {
        for (const OutlineRow& row : rows_) {
            if (row.children.empty() || (is_cumulative_ && count(row) == 0)) {
                continue;
            }
            if (const OutlineRow* first = definitions_[row.item]) {
                require_same_recipe(*first, row, false);
                require_same_recipe(*first, row, true);
                continue;
            }
            definitions_[row.item] = &row;
            for (const std::size_t child : row.children) {
                add_arc(rows_[child], row.item, per_run(rows_[child], row));
            }
        }
        std::vector<bool> is_used(definitions_.size());
        for (const OutlineRow& row : rows_) {
            is_used[row.item] = is_used[row.item] || count(row) != 0;
        }
        for (const OutlineRow& row : rows_) {
            if (!row.children.empty() && definitions_[row.item] == nullptr &&
                (is_used[row.item] || book.demanded.contains(table_.graph().name(row.item)))) {
                table_.fail(row.line,
                            say("{} is needed, but has the quantity 0 here, so its cumulative rows "
                                "give no recipe; list its parts where it is used",
                                name(row.item)));
            }
        }
    }

    /// Out of order, a second row for one parent and part may be a second use or a second listing.
    void add_unsorted_rows(std::size_t unsorted_line) {
        const std::string remedy = text_of(
            "line {} is not under its parent; restore the order of the export", unsorted_line);
        if (is_cumulative_) {
            table_.fail(unsorted_line, say("{} needs indented rows, but {}", cumulative, remedy));
        }
        std::map<std::pair<Vertex, Vertex>, std::size_t> lines;
        for (const OutlineRow& row : rows_) {
            if (row.is_top) {
                continue;
            }
            const auto [first, is_new] = lines.emplace(std::pair(row.parent, row.item), row.line);
            if (!is_new) {
                table_.fail(row.line, say("{} is a part of {} here and on line {}, which may be "
                                          "one use or two, as {}",
                                          name(row.item), name(row.parent), first->second, remedy));
            }
            add_arc(row, row.parent, row.quantity);
        }
    }

private:
    std::string name(Vertex item) const { return excerpt(table_.graph().name(item)); }

    static Number count(const OutlineRow& row) {
        return row.quantity == 0 ? row.extras[bill_extra::fixed].value_or(0) : row.quantity;
    }

    Number per_run(const OutlineRow& part, const OutlineRow& assembly) const {
        return is_cumulative_
                   ? part.quantity / count(assembly) * part.extras[bill_extra::yield].value_or(1)
                   : part.quantity;
    }

    void add_arc(const OutlineRow& row, Vertex product, const Number& quantity) {
        table_.move_to(row.line);
        Line line{quantity, row.extras};
        if (is_cumulative_ && table_.options().unit) {
            // The table takes the quantity as 1, so it must be for one unit and not for one run.
            line.extras[bill_extra::yield].reset();
        }
        add_line(row.item, product, line, table_);
    }

    /// By material, what one run takes with scrap, or else what each order takes; and under `none`,
    /// the yield.
    std::map<Vertex, Number> recipe(const OutlineRow& assembly, bool is_fixed) const {
        std::map<Vertex, Number> usage{{none, 1}};
        for (const std::size_t child : assembly.children) {
            const OutlineRow& part = rows_[child];
            usage[part.item] +=
                is_fixed ? part.extras[bill_extra::fixed].value_or(0)
                         : per_run(part, assembly) * with_losses(part.extras[bill_extra::scrap],
                                                                 part.extras[bill_extra::share]);
            usage[none] = part.extras[bill_extra::yield].value_or(usage[none]);
        }
        return usage;
    }

    void require_same_recipe(const OutlineRow& first, const OutlineRow& again,
                             bool is_fixed) const {
        std::map<Vertex, Number> there = recipe(first, is_fixed);
        std::map<Vertex, Number> here = recipe(again, is_fixed);
        for (const auto& entry : there) {
            here.emplace(entry.first, 0);
        }
        for (const auto& [part, amount] : here) {
            if (amount == there[part]) {
                continue;
            }
            table_.fail(
                again.line,
                say("{} {} {}{} here but {} where it is listed on line {}; make the two agree, or "
                    "if quantities are per {}, give {}",
                    name(again.item), part == none ? "yields" : "takes", amount,
                    part == none ? "" : " of " + name(part) + (is_fixed ? " for each order" : ""),
                    there[part], first.line, is_cumulative_ ? "parent" : "finished product",
                    is_cumulative_ ? per_parent : cumulative));
        }
    }

    const std::vector<OutlineRow>& rows_;
    bool is_cumulative_;
    TableBuilder& table_;
    /// By item.
    std::vector<const OutlineRow*> definitions_;
};

/// Cumulative whole numbers are multiples of their parent's, unless a kit is shared out. Per
/// parent, that is a coincidence.
void refuse_if_cumulative(const Outline& outline, TableBuilder& table) {
    const std::vector<OutlineRow>& rows = outline.rows;
    int multiples = 0;
    int others = 0;
    std::map<Vertex, const OutlineRow*> listings;
    for (const OutlineRow& row : rows) {
        if (row.children.empty()) {
            continue;
        }
        if (row.is_top && row.level == 0 && row.quantity != 1 && row.quantity != 0) {
            table.fail(row.line, say("the finished product has the quantity {}; give {} if the "
                                     "rows below are for that many, or {} if for one",
                                     row.quantity, cumulative, per_parent));
        }
        const OutlineRow& first = *listings.emplace(row.item, &row).first->second;
        if (first.quantity != row.quantity &&
            rows[first.children[0]].quantity == rows[row.children[0]].quantity) {
            return;
        }
        for (const std::size_t child : row.children) {
            if (!row.quantity.is_integer() || row.quantity < 2 ||
                !rows[child].quantity.is_integer()) {
                continue;
            }
            if (mod(rows[child].quantity, row.quantity) != 0) {
                ++others;
            } else if (rows[child].quantity != 0 && multiples++ == 0) {
                table.move_to(rows[child].line);
            }
        }
    }
    if (multiples >= 2 && multiples / 4 >= others) {
        table.fail(
            say("{} quantities are multiples of their parent's; give {} if they are per finished "
                "product, or {} if not",
                others == 0 ? "the" : "most", cumulative, per_parent));
    }
    for (const OutlineRow& row : rows) {
        if (outline.is_explosion && !row.children.empty() && row.quantity != 1 &&
            row.quantity != 0) {
            table.fail(
                row.line,
                say("an explosion may have its quantities multiplied through; give {} if the "
                    "parts of this row are for all {}, or {} if for one",
                    cumulative, row.quantity, per_parent));
        }
    }
}

/// A top row of level 0 is a finished product, unless something uses it. Top rows of a deeper level
/// are the parts of a product that the file does not name.
std::vector<Number> top_demand(const std::vector<OutlineRow>& rows, const Digraph& graph) {
    const std::vector<Number> finished = one_of_each_product(graph);
    std::vector<Number> demand(graph.vertex_count);
    for (const OutlineRow& row : rows) {
        if (row.is_top && row.level > 0) {
            demand[row.item] += row.quantity * with_losses(row.extras[bill_extra::scrap],
                                                           row.extras[bill_extra::share]) +
                                row.extras[bill_extra::fixed].value_or(0);
        } else if (row.is_top && finished[row.item] == 1) {
            demand[row.item] = 1;
        }
    }
    return demand;
}

}  // namespace

std::vector<Number> add_outline(const Outline& outline, Quantities quantities, const ItemBook& book,
                                TableBuilder& table) {
    if (quantities == Quantities::unstated) {
        refuse_if_cumulative(outline, table);
    }
    RecipeReader recipes(outline.rows, quantities, table);
    std::vector<Number> demand;
    if (outline.unsorted_line > 0) {
        recipes.add_unsorted_rows(outline.unsorted_line);
    } else {
        recipes.add_recipes(book);
        demand = top_demand(outline.rows, table.graph());
    }
    return demand;
}

}  // namespace potentia::io::detail
