#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

enum : std::size_t { from, to, value, first_extra };

}  // namespace

void warn_of_spare_columns(const RowReader& rows, const Schema& schema, bool unit,
                           TableBuilder& table) {
    const std::vector<std::string> spare = rows.spare_headers();
    table.move_to(rows.header().line);
    if (!rows.has(value) && !unit && !spare.empty()) {
        table.warn(say("no column is the {}, so each is 1; to use one of {} give {}, or give {}",
                       schema.value.name, list_of(spare), column_for(schema.value.name),
                       Setting{"unit"}));
    }
    for (std::size_t extra = 0; extra < schema.extras.size(); ++extra) {
        const std::string name(schema.extras[extra].name);
        const auto header = std::ranges::find_if(spare, [&](const std::string& text) {
            return header_key(text).find(name) != std::string::npos;
        });
        if (!rows.has(first_extra + extra) && header != spare.end()) {
            table.warn(say("the column {} is not read; if it is the {}, give {}", excerpt(*header),
                           name, column_for(name)));
        }
    }
}

Schema arc_schema(Role value) {
    value.required = false;
    return {.from = {"from", {"source", "src", "tail", "origin", "from node", "from stop"}},
            .to = {"to", {"target", "dst", "dest", "head", "destination", "to node", "to stop"}},
            .value = std::move(value)};
}

Table read_arc_rows(const Sheet& sheet, const Schema& schema, const ReadOptions& options) {
    std::vector<Role> roles{schema.from, schema.to, schema.value};
    roles[value].required = schema.value.required && !options.unit;
    roles.insert(roles.end(), schema.extras.begin(), schema.extras.end());
    RowReader rows(sheet, std::move(roles), options);
    TableBuilder table(sheet.file, schema);
    warn_of_spare_columns(rows, schema, options.unit, table);
    const bool has_values = rows.has(value) && !options.unit;
    while (rows.next()) {
        table.move_to(rows.line());
        const Vertex tail = table.vertex(rows.required_text(from));
        const Vertex head = table.vertex(rows.required_text(to));
        table.add_arc(tail, head, has_values ? rows.required_number(value) : 1);
        for (std::size_t extra = 0; extra < schema.extras.size(); ++extra) {
            if (std::optional<Number> number = rows.number(first_extra + extra)) {
                table.set_extra(extra, std::move(*number));
            }
        }
    }
    if (table.graph().arcs.empty()) {
        table.fail("there are no rows below the header");
    }
    table.warn_of_lookalikes();
    return std::move(table).finish();
}

}  // namespace potentia::io::detail
