#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/unicode.hpp>

namespace potentia::io::detail {
namespace {

enum : std::size_t { from, to, value, type, first_extra };

}  // namespace

void read_arc_rows(const Sheet& sheet, TableBuilder& table) {
    const Schema& schema = table.schema();
    const ReadOptions& options = table.options();
    std::vector<Role> roles{schema.from, schema.to, schema.value, known_role("type")};
    roles.insert(roles.end(), schema.extras.begin(), schema.extras.end());
    check_chosen_roles(roles, options, sheet.file);
    RowReader rows(sheet, roles, find_header(sheet, roles, options), options, &table.origin());
    table.move_to(rows.header().line);
    if (const auto spare = rows.spare_headers();
        !rows.has(value) && !options.unit && !spare.empty()) {
        table.warn(say("no column is the {}, so each is 1; to use one of {} give {}, or give {}",
                       schema.value.name, list_of(spare), column_for(schema.value.name),
                       Setting{"unit"}));
    }
    const bool has_values = rows.has(value) && !options.unit;
    while (rows.next()) {
        table.move_to(rows.line());
        const std::uint32_t next_tail = table.expect(rows.coming(from));
        const std::uint32_t next_head = table.expect(rows.coming(to));
        const Vertex tail = table.vertex(rows.required_text(from));
        const Vertex head = table.vertex(rows.required_text(to));
        const Number amount = has_values ? rows.required_number(value) : 1;
        const bool is_undirected = rows.has(type) && lower_case(rows.text(type)) == "undirected";
        table.add_edge(tail, head, amount, !is_undirected);
        for (std::size_t extra = 0; extra < schema.extras.size(); ++extra) {
            table.set_extra(extra, rows.number(first_extra + extra));
        }
        table.foresee(next_tail);
        table.foresee(next_head);
    }
    if (table.graph().arcs.empty()) {
        table.fail("there are no rows below the header");
    }
    if (rows.header().line == 0 && !has_values) {
        const std::vector<std::string>& names = table.graph().names;
        table.warn_if_first_is_header(
            say("give {}", Setting{"columns", "from=" + names.front() +
                                                  ",to=" + names[table.graph().arcs.front().to]}));
    }
    table.warn_of_lookalikes();
}

}  // namespace potentia::io::detail
