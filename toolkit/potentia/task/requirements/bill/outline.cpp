#include <potentia/task/requirements/bill/bill.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace potentia::io::detail {
namespace {

using namespace bill_role;
using ParentNames = std::map<std::string, std::string, std::less<>>;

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
            rows.fail(
                say("the level must be a whole number, or a place such as 1.4.2, not {}; if the "
                    "column is no level, give {}",
                    excerpt(text), rows.ignoring(rows.header().column(level))));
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
ParentNames parent_names(const Sheet& sheet, const Header& header, TableBuilder& table) {
    const auto names_by = [&](std::size_t column) {
        ParentNames names;
        bool is_parent = false;
        for (const auto rows = sheet.below(header); rows->next() == Rows::Step::row;) {
            is_parent |= names.contains(rows->cell(header.column(product)));
            if (!rows->cell(column).empty()) {
                names.emplace(rows->cell(column), rows->cell(header.column(material)));
            }
        }
        return is_parent ? names : ParentNames();
    };
    for (const Match::Rival& rival : header.match.rivals) {
        if (rival.role != material || !header.has(product)) {
            continue;
        }
        if (!names_by(header.column(material)).empty()) {
            break;
        }
        if (ParentNames names = names_by(rival.column); !names.empty()) {
            table.origin().facts.emplace_back("parents",
                                              "as in " + excerpt(header.names[rival.column]));
            return names;
        }
    }
    return {};
}

bool spells_places(const RowReader& start) {
    for (RowReader rows = start.again(); rows.step();) {
        if (!rows.text(level).empty() && parse_level(rows).parts > 1) {
            return true;
        }
    }
    return false;
}

/// What is listed under a row that is left out goes with it.
class Dropper {
public:
    explicit Dropper(LineReader& lines) : lines_(lines) {}

    bool drops(const RowReader& rows, std::uint32_t depth, std::string_view parent) {
        path_.erase(path_.lower_bound(depth), path_.end());
        Listed above = path_.empty() ? Listed() : path_.rbegin()->second;
        if (!parent.empty() && parent != above.name) {
            // The rows are sorted some other way.
            const auto known = is_kept_.find({std::string(parent), depth - 1});
            above = {std::string(parent), known == is_kept_.end() || known->second};
        }
        const Listed& own =
            path_[depth] = {std::string(rows.stored_cell(rows.header().column(material))),
                            rows.counts() && above.is_kept};
        if (!own.is_kept) {
            lines_.leave_out(above.name);
        }
        if (rows.has(product)) {
            is_kept_[{own.name, depth}] |= own.is_kept;
        }
        return !own.is_kept;
    }

private:
    struct Listed {
        std::string name = {};
        bool is_kept = true;
    };

    LineReader& lines_;
    /// By level, the rows above.
    std::map<std::uint32_t, Listed> path_;
    /// By name and level: some row so far counts.
    std::map<std::pair<std::string, std::uint32_t>, bool> is_kept_;
};

std::vector<OutlineRow> read_rows(RowReader& rows, const ParentNames& parents, bool has_places,
                                  ItemBook& book, TableBuilder& table) {
    has_places = has_places || spells_places(rows);
    LineReader lines(rows, book, table);
    std::vector<OutlineRow> all;
    Dropper dropper(lines);
    std::string written;
    while (rows.step()) {
        table.move_to(rows.line());
        if (!rows.counts() && rows.text(level).empty()) {
            continue;
        }
        const Level spelt = parse_level(rows);
        const std::uint32_t depth = has_places ? spelt.parts : spelt.first;
        written = is_ditto(rows.text(product)) ? written : rows.text(product);
        const auto known = parents.find(written);
        const std::string_view parent = known == parents.end() ? written : known->second;
        if (dropper.drops(rows, depth, parent)) {
            continue;
        }
        rows.require_clear();
        const Vertex item = table.vertex(lines.material());
        Vertex above = parent.empty() ? none : table.vertex(parent);
        above = depth == 0 && above == item ? none : above;
        // The row of a finished product often has no quantity.
        OutlineRow row{lines.read(item, above == none && (all.empty() || spelt.first == 0)),
                       rows.line(), depth, item, above};
        if (lines.has_yields()) {
            lines.read_yield(row, item);
        }
        if (rows.says("kit")) {
            lines.items().take_phantom(table.graph().names[item], item);
        }
        all.push_back(std::move(row));
    }
    if (all.empty()) {
        table.fail(book.left_out.empty() ? "there are no rows below the header"
                                         : "every row is left out");
    }
    return all;
}

/// Yields that stand only on the rows of what is made are those items' own, and go to their parts.
/// Otherwise each is that of the row's parent, as in a flat bill.
void hand_down_yields(std::vector<OutlineRow>& rows, std::size_t extra, TableBuilder& table) {
    const auto has_yield = [&](const OutlineRow& row) {
        return row.extras[extra].value_or(1) != 1;
    };
    std::set<Vertex> made;
    for (const OutlineRow& row : rows) {
        made.insert(row.children.empty() ? none : row.item);
    }
    const auto bought = std::ranges::find_if(
        rows, [&](auto& it) { return has_yield(it) && !made.contains(it.item); });
    const auto top =
        std::ranges::find_if(rows, [&](auto& it) { return has_yield(it) && it.is_top; });
    if (bought != rows.end() && top != rows.end()) {
        table.fail(top->line, say("the yield here can only be the item's own, and that on line {} "
                                  "cannot; give {} if each is the line's own",
                                  bought->line, column_for("efficiency")));
    }
    const std::vector<OutlineRow> stated =
        bought == rows.end() && std::ranges::any_of(rows, has_yield) ? rows
                                                                     : std::vector<OutlineRow>();
    for (const OutlineRow& row : stated) {
        for (const std::size_t child : row.children) {
            rows[child].extras[extra] = row.extras[extra];
        }
    }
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
void nest_by_parents(std::vector<OutlineRow>& rows, std::size_t misfit, std::uint32_t top_level,
                     TableBuilder& table) {
    std::map<std::pair<Vertex, std::uint32_t>, OutlineRow*> placed;
    for (OutlineRow& row : rows) {
        row.children.clear();
        placed.emplace(std::pair(row.item, row.level), &row);
    }
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const OutlineRow& row = rows[at];
        if (row.level == top_level) {
            continue;
        }
        if (const auto above = placed.find({row.parent, row.level - 1}); above != placed.end()) {
            above->second->children.push_back(at);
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
                rows.push_back({{}, rows[at].line, 0, parent, none, {}, true});
            }
            rows[place->second].children.push_back(at);
        }
    }
}

}  // namespace

Outline read_outline(const Sheet& sheet, const BillLayout& layout, RowReader& rows,
                     const std::string& top_product, ItemBook& book, TableBuilder& table) {
    Outline outline{
        read_rows(rows, parent_names(sheet, layout.header, table), layout.has_places, book, table)};
    outline.is_explosion = has_words(rows.heading(level), "explosion/auflösungsstufe");
    const std::uint32_t top_level = std::ranges::min(outline.rows, {}, &OutlineRow::level).level;
    // A lone top row of quantity 1 is the product itself.
    const bool has_parts_on_top =
        top_level > 0 && !table.has(top_product) &&
        (outline.rows.front().quantity != 1 ||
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
    } else {
        nest_by_parents(outline.rows, misfit, top_level, table);
        outline.unsorted_line = outline.rows[misfit].line;
    }
    hand_down_yields(outline.rows, bill_extra::yield, table);
    hand_down_yields(outline.rows, bill_extra::share, table);
    return outline;
}

}  // namespace potentia::io::detail
