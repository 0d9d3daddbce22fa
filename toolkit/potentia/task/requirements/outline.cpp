#include <potentia/task/requirements/bill.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace potentia::io::detail {
namespace {

using namespace bill_role;
using Names = std::map<std::string, std::string, std::less<>>;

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

/// Parents may go by an id that stands in another column than the materials' names. Gives the name
/// for each such id.
Names parent_names(const Sheet& sheet, const Header& header, TableBuilder& table) {
    const auto names_by = [&](std::size_t column) {
        Names names;
        bool is_parent = false;
        for (const auto rows = sheet.below(header); rows->next() == Rows::Step::row;) {
            is_parent |= names.contains(rows->cell(header.column(product)));
            if (!rows->cell(column).empty()) {
                names.emplace(rows->cell(column), rows->cell(header.column(material)));
            }
        }
        return is_parent ? names : Names();
    };
    for (const Match::Rival& rival : header.match.rivals) {
        if (rival.role != material || !header.has(product)) {
            continue;
        }
        if (!names_by(header.column(material)).empty()) {
            break;
        }
        if (Names names = names_by(rival.column); !names.empty()) {
            table.origin().facts.emplace_back("parents",
                                              "as in " + excerpt(header.names[rival.column]));
            return names;
        }
    }
    return {};
}

/// Levels that run 1, 2, 3 to the last row make one chain, which few bills are.
void warn_if_numbered(const std::vector<OutlineRow>& rows, const Header& header,
                      TableBuilder& table) {
    const std::string& name = header.names[header.column(level)];
    if (rows.size() > 2 && rows.front().level == 1 && rows.back().level == rows.size() &&
        !header_fits(name, "*level*|lvl|depth")) {
        table.warn(
            say("each row is read as a part of the one above; if {} only numbers the rows, it "
                "is not the level",
                excerpt(name)));
    }
}

std::vector<OutlineRow> read_rows(RowReader& rows, ItemReader& items, const Names& parents,
                                  bool has_places, TableBuilder& table) {
    const bool is_unit = table.options().unit;
    std::vector<OutlineRow> all;
    std::vector<Level> levels;
    while (rows.next()) {
        table.move_to(rows.line());
        levels.push_back(parse_level(rows));
        OutlineRow row{.line = rows.line(), .item = table.vertex(rows.required_text(material))};
        if (const std::string_view parent = rows.text(product); !parent.empty()) {
            const auto name = parents.find(parent);
            row.parent = table.vertex(name == parents.end() ? parent : name->second);
        }
        // The row of a finished product often has no quantity.
        const bool is_head = row.parent == none && (all.empty() || levels.back().first == 0);
        if (!is_unit && !(is_head && rows.text(quantity).empty())) {
            row.quantity = rows.required_number(quantity);
        }
        if (row.quantity.sign() < 0) {
            rows.fail("the quantity is " + row.quantity.decimal() + "; make it 0 or more");
        }
        const Number amount =
            items.take(table.graph().names[row.item], row.item, quantity, row.quantity);
        row.quantity = is_unit ? 1 : amount;
        row.yield = rows.number(yield);
        row.scrap = rows.number(scrap);
        all.push_back(std::move(row));
    }
    if (all.empty()) {
        table.fail("there are no rows below the header");
    }
    const bool are_places =
        has_places || std::ranges::any_of(levels, [](Level it) { return it.parts > 1; });
    for (std::size_t at = 0; at < all.size(); ++at) {
        all[at].level = are_places ? levels[at].parts : levels[at].first;
        if (all[at].level == 0 && all[at].parent == all[at].item) {
            all[at].parent = none;
        }
    }
    warn_if_numbered(all, rows.header(), table);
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
            table.fail(
                row.line,
                say("the parent is {}, but no row of level {} is that item; mend the level or the "
                    "parent, or choose columns that name items alike with {}",
                    excerpt(table.graph().name(row.parent)), row.level - 1,
                    Setting{"columns", "material=HEADER,product=HEADER"}));
        }
        table.fail(
            rows[misfit].line,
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

Outline read_outline(const Sheet& sheet, const BillLayout& layout, RowReader& rows,
                     ItemReader& items, const std::string& top_product, TableBuilder& table) {
    Outline outline{read_rows(rows, items, parent_names(sheet, layout.header, table),
                              layout.has_places, table)};
    const std::uint32_t top_level = std::ranges::min(outline.rows, {}, &OutlineRow::level).level;
    // A lone top row of quantity 1 is the product itself.
    const bool has_parts_on_top =
        top_level > 0 && (outline.rows.front().quantity != 1 ||
                          std::ranges::count(outline.rows, top_level, &OutlineRow::level) > 1);
    for (OutlineRow& row : outline.rows) {
        if (row.level == top_level && has_parts_on_top && row.parent == none &&
            !top_product.empty()) {
            row.parent = table.vertex(top_product);
        }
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
