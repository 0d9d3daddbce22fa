#include <potentia/io/table/grid.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/unicode.hpp>

namespace potentia::io::detail {
namespace {

enum : std::size_t { from, to, value, type, first_extra };

/// The advice for a spare column of that name.
Message other_roles(const RowReader& rows, const std::string& name) {
    for (std::size_t role = 0; role < rows.role_count(); ++role) {
        if (const Role& other = rows.role(role); other.may_fill_spare_column && !rows.has(role)) {
            return say("{} if that has the {}, ", column_for(other.name, name), other.name);
        }
    }
    return {};
}

/// Of "3, 4" or "a; b".
std::vector<std::string_view> parts_of(std::string_view list) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start < list.size(); start = end + 1) {
        end = std::min(list.find_first_of(",;", start), list.size());
        parts.push_back(trim(list.substr(start, end - start)));
    }
    std::erase(parts, "");
    return parts;
}

/// By end, the headers under which a cell lists that end of any number of arcs.
constexpr std::array<std::string_view, 2> lists_of{
    "~predecessors/prerequisites/prereqs/dependencies/deps|depends on", "~successors"};

constexpr const char* no_vertex = "=none/nil/nothing";

/// With one column for those such as "Prerequisite 1" and "Prerequisite 2".
Sheet with_one_list(const Sheet& sheet) {
    const std::string words =
        "predecessor/pred/prerequisite/prereq/dependency/depends/requires/after";
    const std::string first = '~' + words + " 1";
    const std::string second = '~' + words + " 2";
    const std::optional<Header> header = seek_header(
        sheet, std::vector<Role>{{"first list", {first}}, {"second list", {second}}}, {});
    if (!header) {
        return sheet;
    }
    std::vector<std::size_t> kept;
    std::vector<std::size_t> lists;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        if (has_words(header->names[at], words + " !type !lag")) {
            lists.push_back(at);
        } else {
            kept.push_back(at);
            names.push_back(header->names[at]);
        }
    }
    names.emplace_back("predecessors");
    return rewritten(sheet, *header, names,
                     [&](const Rows& row, const CopyCells& copy, Grid& grid) {
                         std::string list;
                         for (const std::size_t at : lists) {
                             if (!is_blank(row.cell(at)) && !has_words(row.cell(at), no_vertex)) {
                                 list.append(list.empty() ? "" : ";") += row.cell(at);
                             }
                         }
                         copy(kept);
                         grid.set(kept.size(), list);
                     });
}

/// A task list has one such column. Of its other columns, the tasks go by that which has most of
/// the names that are listed.
std::optional<Header> task_list_header(const Sheet& sheet, std::vector<Role> roles,
                                       const ReadOptions& options) {
    roles[from].synonyms = {lists_of[from]};
    roles[to].synonyms = {lists_of[to]};
    std::optional<Header> header;
    std::size_t listing = from;
    for (const std::size_t end : {from, to}) {
        roles[end].required = true;
        roles[1 - end].required = false;
        if (auto found = seek_header(sheet, roles, options); found && !found->has(1 - end)) {
            header = std::move(found);
            listing = end;
        }
    }
    if (!header) {
        return std::nullopt;
    }
    std::set<std::string, std::less<>> named;
    for (const auto rows = sheet.below(*header); sheet.advance(*rows, *header);) {
        std::ranges::for_each(parts_of(rows->cell(header->column(listing))),
                              [&](auto it) { named.insert(loose_name(it)); });
    }
    std::vector<std::set<std::string>> found(header->names.size());
    for (const auto rows = sheet.below(*header); sheet.advance(*rows, *header);) {
        for (std::size_t at = 0; at < found.size(); ++at) {
            if (const std::string name = loose_name(rows->cell(at));
                header->role_of(at) == no_column && named.contains(name)) {
                found[at].insert(name);
            }
        }
    }
    const auto best = std::ranges::max_element(found, {}, &std::set<std::string>::size);
    header->match.columns[1 - listing] = best - found.begin();
    return best->empty() ? std::nullopt : header;
}

/// The ends of a row's arcs. Under a header such as "Predecessors", a cell lists any number of the
/// vertices that the other end's column has.
class RowEnds {
public:
    RowEnds(const RowReader& rows, TableBuilder& table) : rows_(rows), table_(table) {
        for (const std::size_t end : {from, to}) {
            if (std::ranges::any_of(lists_of, [&](auto it) {
                    return has_words(rows.heading(end), it.substr(1));
                })) {
                listing_ = end;
            }
        }
        for (RowReader each = rows.again(); listing_ != no_column && each.next();) {
            table.move_to(each.line());
            table.vertex(each.required_text(1 - listing_));
        }
    }

    void each(auto add) const {
        if (listing_ == no_column) {
            const Vertex tail = table_.vertex(rows_.required_text(from));
            add(tail, table_.vertex(rows_.required_text(to)));
            return;
        }
        const Vertex own = table_.vertex(rows_.text(1 - listing_));
        std::string cell =
            composed(rows_.text(listing_)).value_or(std::string(rows_.text(listing_)));
        if (is_blank(cell) || (!table_.has(cell) && has_words(cell, no_vertex))) {
            cell.clear();
        }
        for (const std::string_view name :
             table_.has(cell) ? std::vector<std::string_view>{cell} : parts_of(cell)) {
            const Vertex known = table_.graph().vertex_count;
            const Vertex other = table_.vertex(name);
            if (other == known && table_.options().names != Names::exact) {
                rows_.fail(
                    say("{} under {} has no row of its own; spell it as under {}, or give {} if it "
                        "is one more vertex",
                        excerpt(name), excerpt(rows_.heading(listing_)),
                        excerpt(rows_.heading(1 - listing_)), Setting{"names", "exact"}));
            }
            listing_ == from ? add(other, own) : add(own, other);
        }
    }

private:
    const RowReader& rows_;
    TableBuilder& table_;
    std::size_t listing_ = no_column;
};

/// Which way a row runs, where that depends on the other rows.
class Directions {
public:
    explicit Directions(const RowReader& rows) : rows_(rows) {}

    /// A map of streets may list each way of one that is not one-way.
    bool is_undirected() {
        return rows_.says("both ways") ||
               (rows_.has(type) && has_words(rows_.text(type), "=undirected")) ||
               (rows_.says("not one way") &&
                !others().two_way.contains({key_of(rows_.text(to)), key_of(rows_.text(from))}));
    }

    /// As "a is blocked by b" is, among rows that say "blocks".
    bool is_turned() { return rows_.says("waits") && others().has_lead; }

private:
    struct Others {
        std::set<std::pair<std::string, std::string>> two_way;
        bool has_lead = false;
    };

    std::string key_of(std::string_view name) const {
        return rows_.options().names == Names::loose ? loose_name(name) : std::string(name);
    }

    const Others& others() {
        if (!others_) {
            Others found;
            for (RowReader each = rows_.again(); each.next();) {
                if (each.says("not one way")) {
                    found.two_way.emplace(key_of(each.text(from)), key_of(each.text(to)));
                }
                found.has_lead |= each.says("leads").has_value();
            }
            others_ = std::move(found);
        }
        return *others_;
    }

    const RowReader& rows_;
    std::optional<Others> others_;
};

/// The row's arc, and any that runs back.
void add_arcs(RowReader& rows, Vertex tail, Vertex head, const Number& amount,
              Directions& directions, TableBuilder& table) {
    if (directions.is_turned()) {
        std::swap(tail, head);
    }
    const std::optional<Number> back = rows.says("way back");
    if (back) {
        table.add_arc(head, tail, rows.has(value) && !table.options().unit ? *back : amount);
    }
    table.add_edge(tail, head, amount, back || !directions.is_undirected());
    for (std::size_t extra = 0; extra < table.schema().extras.size(); ++extra) {
        if (back && rows.has(first_extra + extra)) {
            rows.fail(say("{} may be for either way; give the way back a row of its own",
                          excerpt(rows.heading(first_extra + extra))));
        }
        table.set_extra(extra, rows.number(first_extra + extra));
    }
}

/// Under any other header, a cell that lists vertices may be meant as one name, or as several.
void refuse_lists(const TableBuilder& table) {
    for (const std::string& name : table.graph().names) {
        if (std::ranges::none_of(name, [](char c) { return c == ',' || c == ';'; }) ||
            table.options().names == Names::exact) {
            continue;
        }
        if (const auto parts = parts_of(name);
            parts.size() > 1 &&
            std::ranges::all_of(parts, [&](auto it) { return table.has(it); })) {
            table.fail(0, say("{} may list several vertices; if so, head its column 'predecessors' "
                              "or 'successors', or give each arc a row; if it is one, give {}",
                              excerpt(name), Setting{"names", "exact"}));
        }
    }
}

}  // namespace

void require_value_column(const RowReader& rows, std::size_t role) {
    if (rows.has(role) || rows.options().unit) {
        return;
    }
    const bool is_time = rows.role(role).kind == Role::Kind::time;
    const auto is_value = [&](std::size_t /*column*/, std::string_view cell) {
        return is_number_like(is_time ? split_unit(cell.substr(0, cell.find(':'))).number : cell) ||
               (is_time && std::ranges::any_of(cell, is_digit) &&
                (is_digit(cell[0]) || cell.find(' ') != std::string_view::npos) &&
                has_words(cell, "ms/s/sec*/min*/h/hour*/day*"));
    };
    // In a graph, D3 has the value under that name.
    const bool is_of_graph = rows.is_of_attributes() || rows.role(0).name == "from";
    for (const std::size_t column : rows.spare_columns(is_value)) {
        const std::string& name = rows.header().names[column];
        if (is_time && has_words(name, "departs/departure/dep/arriv*/arr") &&
            !has_words(name, words::never_data)) {
            throw InputError(
                rows.file(), rows.header().line,
                say("{} is a time of day, and no column is the {}; give each arc the time from "
                    "its tail to its head, with any wait, or give {} to take each as 1",
                    excerpt(name), rows.role(role).name, Setting{"unit"}));
        }
        if (!has_words(name, words::never_data) || (is_of_graph && has_words(name, "=value")) ||
            (may_be_label(rows.role(role)) && rows.is_of_attributes() &&
             has_words(name, "=label"))) {
            throw InputError(
                rows.file(), rows.header().line,
                say("no column is the {}; give {} if it is {}, {}or {} to take each as 1",
                    rows.role(role).name, column_for(rows.role(role).name, name), excerpt(name),
                    other_roles(rows, name), Setting{"unit"}));
        }
    }
}

void read_arc_rows(const Sheet& given, TableBuilder& table) {
    const Schema& schema = table.schema();
    const ReadOptions& options = table.options();
    std::vector<Role> roles{schema.from, schema.to, schema.value, known_role("type")};
    roles.insert(roles.end(), schema.extras.begin(), schema.extras.end());
    const std::size_t chance = roles.size();
    roles.push_back(schema.chance.value_or(idle_role()));
    check_chosen_roles(roles, options, given.file);
    if (options.unit && chosen_header({"way back"}, options).empty()) {
        roles[value].meanings = {};
    }
    std::optional<Header> header = seek_header(given, roles, options);
    const Sheet sheet = header ? given : with_one_list(given);
    header = header ? header : task_list_header(sheet, roles, options);
    RowReader rows(sheet, roles, header ? *header : find_header(sheet, roles, options), options,
                   &table.origin());
    table.move_to(rows.header().line);
    require_value_column(rows, value);
    const bool has_values = rows.has(value) && !options.unit;
    const bool needs_values = !rows.is_of_attributes() || !may_be_absent(schema.value);
    if (has_values && rows.header().line > 0) {
        table.note_named_values();
    }
    const RowEnds ends(rows, table);
    Directions directions(rows);
    while (rows.next()) {
        table.move_to(rows.line());
        const std::uint32_t next_tail = table.expect(rows.coming(from));
        const std::uint32_t next_head = table.expect(rows.coming(to));
        ends.each([&](Vertex tail, Vertex head) {
            const Number amount = !has_values    ? table.default_value()
                                  : needs_values ? rows.required_number(value)
                                                 : rows.number(value).value_or(1);
            if (rows.has(chance) && rows.number(chance) == Number()) {
                return;
            }
            add_arcs(rows, tail, head, amount, directions, table);
        });
        table.foresee(next_tail);
        table.foresee(next_head);
    }
    if (rows.is_of_attributes()) {
        return;
    }
    if (table.graph().vertex_count == 0) {
        table.fail("there are no rows below the header");
    }
    if (rows.header().line == 0 && !has_values) {
        table.require_first_is_arc();
    }
    table.refuse_lookalikes();
    refuse_lists(table);
}

}  // namespace potentia::io::detail
