// Several bills as one.

#include <potentia/task/requirements/bill.hpp>

#include <algorithm>
#include <set>

namespace potentia::io::detail {
namespace {

/// By material, what one run takes with scrap; and under the empty name, the yield.
using Recipe = std::map<std::string, Number>;

std::map<Vertex, Recipe> recipes_in(const Table& table) {
    std::map<Vertex, Recipe> recipes;
    for (ArcIndex arc = 0; arc < table.graph.arc_count(); ++arc) {
        Recipe& recipe = recipes[table.graph.arcs[arc].to];
        recipe[table.graph.name(table.graph.arcs[arc].from)] +=
            table.values[arc] * (100 + table.extra(bill_extra::scrap, arc).value_or(0));
        recipe[""] =
            table.extra(bill_extra::yield, arc).value_or(recipe.contains("") ? recipe[""] : 1);
    }
    return recipes;
}

/// A file called FRAME_v2 is for the item FRAME, if another file uses that and none FRAME_v2.
void rename_for_item(Bill& bill, const std::multiset<std::string>& names) {
    std::vector<std::string>& own = bill.table.graph.names;
    if (bill.named_for == none || names.count(own[bill.named_for]) > 1) {
        return;
    }
    for (std::string stem = own[bill.named_for]; stem.find_last_of("_ .") != std::string::npos;) {
        stem.resize(stem.find_last_of("_ ."));
        if (names.contains(stem) && std::ranges::count(own, stem) == 0) {
            own[bill.named_for] = stem;
            bill.table.origin.warn(
                0, say("the file is taken as the recipe of {}; if it is not, rename it",
                       excerpt(stem)));
            return;
        }
    }
}

class Merger {
public:
    Merger(const std::string& file, const Schema& schema) : whole_(file, schema) {}

    void add(const Table& part) {
        whole_.origin().begin_part(part.origin);
        const Digraph& graph = part.graph;
        std::vector<Vertex> items(graph.vertex_count);
        for (Vertex item = 0; item < graph.vertex_count; ++item) {
            items[item] = whole_.vertex(graph.name(item));
        }
        const std::map<Vertex, Recipe> recipes = recipes_in(part);
        std::map<Vertex, bool> is_new;
        for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
            const auto [material, product] = graph.arcs[arc];
            whole_.move_to(part.origin.line(arc));
            if (!is_new.contains(product)) {
                is_new[product] = define(items[product], recipes.at(product), part.origin.file);
            }
            if (!is_new[product]) {
                continue;
            }
            whole_.add_arc(items[material], items[product], part.values[arc]);
            for (std::size_t extra = 0; extra < part.extras.size(); ++extra) {
                whole_.set_extra(extra, part.extra(extra, arc));
            }
        }
    }

    Table finish() && {
        whole_.warn_of_lookalikes();
        whole_.origin().format = InputFormat::csv;
        return std::move(whole_).finish();
    }

private:
    /// False if another file has given the same recipe.
    bool define(Vertex product, const Recipe& recipe, const std::string& file) {
        const auto [known, is_new] = recipes_.try_emplace(product, recipe, file);
        if (known->second.first != recipe) {
            throw InputError(
                file, whole_.line(),
                say("{} has another recipe in {}; make the two agree, or leave one out",
                    excerpt(whole_.graph().name(product)), known->second.second));
        }
        return is_new;
    }

    TableBuilder whole_;
    /// By product, with the file that gave it.
    std::map<Vertex, std::pair<Recipe, std::string>> recipes_;
};

}  // namespace

Table merge_bills(std::vector<Bill> bills, const Schema& schema) {
    std::multiset<std::string> names;
    for (const Bill& bill : bills) {
        names.insert(bill.table.graph.names.begin(), bill.table.graph.names.end());
    }
    Merger merger(bills.front().table.origin.file, schema);
    for (Bill& bill : bills) {
        rename_for_item(bill, names);
        merger.add(bill.table);
    }
    return std::move(merger).finish();
}

}  // namespace potentia::io::detail
