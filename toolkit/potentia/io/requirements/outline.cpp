#include <potentia/io/requirements/bill.hpp>

#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace potentia::io::detail {
namespace {

enum : std::size_t { material, product, quantity, yield, scrap, level };

/// A level is spelt 2, ..2 or 2.0; or all are places in an outline, where 1.4 is at level 2.
struct Level {
    std::uint32_t first = 0;
    std::uint32_t parts = 0;
};

Level parse_level(const RowReader& rows) {
    const std::string_view text = rows.required_text(level);
    const char* at = text.data() + std::min(text.find_first_not_of(".*_> "), text.size());
    const char* end = text.data() + text.size();
    Level spelt;
    while (true) {
        std::uint32_t part = 0;
        const auto [stop, error] = std::from_chars(at, end, part);
        if (error != std::errc() || (stop != end && *stop != '.')) {
            rows.fail("the level must be a whole number, or a place such as 1.4.2, not " +
                      excerpt(text));
        }
        spelt.first = spelt.parts == 0 ? part : spelt.first;
        spelt.parts += part > 0 ? 1 : 0;
        if (stop == end) {
            return spelt;
        }
        at = stop + 1;
    }
}

std::vector<OutlineRow> read_rows(RowReader& rows, bool unit, TableBuilder& table) {
    std::vector<OutlineRow> all;
    std::vector<Level> levels;
    while (rows.next()) {
        table.move_to(rows.line());
        levels.push_back(parse_level(rows));
        OutlineRow row{.line = rows.line(), .item = table.vertex(rows.required_text(material))};
        if (!rows.text(product).empty()) {
            row.parent = table.vertex(rows.text(product));
        }
        // The row of a finished product often has no quantity.
        const bool is_head = row.parent == none && (all.empty() || levels.back().first == 0);
        if (!unit && !(is_head && rows.text(quantity).empty())) {
            row.quantity = rows.required_number(quantity);
        }
        if (row.quantity.sign() < 0) {
            rows.fail("the quantity is " + row.quantity.decimal() + "; make it 0 or more");
        }
        row.yield = rows.number(yield);
        row.scrap = rows.number(scrap);
        all.push_back(std::move(row));
    }
    if (all.empty()) {
        table.fail("there are no rows below the header");
    }
    const bool are_places = std::ranges::any_of(levels, [](Level it) { return it.parts > 1; });
    for (std::size_t at = 0; at < all.size(); ++at) {
        all[at].level = are_places ? levels[at].parts : levels[at].first;
        if (all[at].level == 0 && all[at].parent == all[at].item) {
            all[at].parent = none;
        }
    }
    return all;
}

/// Puts each row under the last one of the level above. Gives the position of the first row for
/// which there is none, or whose parent column says otherwise; past the end if all is well.
std::size_t nest(std::vector<OutlineRow>& rows, std::uint32_t top_level) {
    std::vector<std::size_t> path;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::size_t depth = rows[at].level - top_level;
        if (depth > path.size()) {
            return at;
        }
        path.resize(depth);
        if (depth > 0) {
            OutlineRow& above = rows[path.back()];
            if (rows[at].parent != none && rows[at].parent != above.item) {
                return at;
            }
            above.children.push_back(at);
        }
        path.push_back(at);
    }
    return rows.size();
}

/// Rows in another order still make sense if each names a parent that is on the level above.
void require_parents(const std::vector<OutlineRow>& rows, std::size_t misfit,
                     std::uint32_t top_level, TableBuilder& table) {
    std::set<std::pair<Vertex, std::uint32_t>> placed;
    for (const OutlineRow& row : rows) {
        placed.emplace(row.item, row.level);
    }
    for (const OutlineRow& row : rows) {
        if (row.level == top_level || placed.contains({row.parent, row.level - 1})) {
            continue;
        }
        if (row.parent != none) {
            table.move_to(row.line);
            table.fail(
                say("the parent is {}, but no row of level {} is that item; mend the level or the "
                    "parent, or choose columns that name items alike with {}",
                    excerpt(table.graph().name(row.parent)), row.level - 1,
                    Setting{"columns", "material=HEADER,product=HEADER"}));
        }
        table.move_to(rows[misfit].line);
        table.fail(
            say("the row is at level {}, but does not come under its parent at level {}; restore "
                "the missing row, or the order in which the rows were exported",
                rows[misfit].level, rows[misfit].level - 1));
    }
}

/// An export may leave out the finished product's own row and name it only as a parent.
void add_unlisted_products(std::vector<OutlineRow>& rows, std::uint32_t top_level) {
    std::map<Vertex, std::size_t> positions;
    for (std::size_t at = 0, count = rows.size(); at < count; ++at) {
        const Vertex parent = rows[at].parent;
        if (rows[at].level == top_level && parent != none) {
            const auto [place, is_new] = positions.emplace(parent, rows.size());
            if (is_new) {
                rows.push_back({.line = rows[at].line, .item = parent, .is_top = true});
            }
            rows[place->second].children.push_back(at);
        }
    }
}

}  // namespace

std::vector<Role> outline_roles(const Schema& schema, const ReadOptions& options) {
    std::vector<Role> roles{
        schema.from,      schema.to,
        schema.value,     schema.extras[0],
        schema.extras[1], {"level", {"bom level", "lvl", "depth", "explosion level"}}};
    roles[material].synonyms.insert(roles[material].synonyms.end(), {"item number", "name"});
    roles[product].required = false;
    // Beside a part number, "item" is the row's position on a drawing.
    std::erase(roles[product].synonyms, "item");
    roles[quantity].required = !options.unit;
    return roles;
}

Outline read_outline(RowReader& rows, bool unit, TableBuilder& table) {
    Outline outline{read_rows(rows, unit, table)};
    const std::uint32_t top_level = std::ranges::min(outline.rows, {}, &OutlineRow::level).level;
    for (OutlineRow& row : outline.rows) {
        row.is_top = row.level == top_level && row.parent == none;
    }
    const std::size_t misfit = nest(outline.rows, top_level);
    if (misfit == outline.rows.size()) {
        add_unlisted_products(outline.rows, top_level);
        return outline;
    }
    require_parents(outline.rows, misfit, top_level, table);
    outline.unsorted_line = outline.rows[misfit].line;
    for (OutlineRow& row : outline.rows) {
        row.children.clear();
    }
    return outline;
}

}  // namespace potentia::io::detail
