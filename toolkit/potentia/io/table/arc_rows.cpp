#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/table/task_list.hpp>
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

/// Of a column that the options have named: the other end has a row for each vertex, and some cell
/// here lists several of those.
bool lists_others(const RowReader& rows, std::size_t end) {
    if (chosen_header(rows.role(end), rows.options()).empty() ||
        rows.options().names == Names::exact) {
        return false;
    }
    std::set<std::string, std::less<>> own;
    std::vector<std::string> lists;
    for (RowReader each = rows.again(); each.next();) {
        if (!own.emplace(each.text(1 - end)).second) {
            return false;
        }
        if (each.text(end).find_first_of(",;") != std::string_view::npos) {
            lists.emplace_back(each.text(end));
        }
    }
    return std::ranges::any_of(lists, [&](const std::string& list) {
        return !own.contains(list) &&
               std::ranges::all_of(parts_of(list), [&](auto it) { return own.contains(it); });
    });
}

/// The ends of a row's arcs. Under a header such as "Predecessors", a cell lists any number of the
/// vertices that the other end's column has.
class RowEnds {
public:
    RowEnds(const RowReader& rows, TableBuilder& table) : rows_(rows), table_(table) {
        for (const std::size_t end : {from, to}) {
            if (has_words(
                    rows.heading(end),
                    "predecessors/successors/prerequisites/prereqs/dependencies/deps|depends on") ||
                lists_others(rows, end)) {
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

void read_arc_rows(const Sheet& sheet, TableBuilder& table) {
    const Schema& schema = table.schema();
    ReadOptions options = table.options();
    std::vector<Role> roles{schema.from, schema.to, schema.value, known_role("type")};
    roles.insert(roles.end(), schema.extras.begin(), schema.extras.end());
    const std::size_t chance = roles.size();
    roles.push_back(schema.chance.value_or(idle_role()));
    check_chosen_roles(roles, options, sheet.file);
    if (options.unit && chosen_header({"way back"}, options).empty()) {
        roles[value].meanings = {};
    }
    Sheet own = sheet;
    std::optional<Header> header = seek_header(sheet, roles, options);
    header = header ? header : task_list_header(own, roles, options);
    RowReader rows(own, roles, header ? *header : find_header(sheet, roles, options), options,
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
