#include <potentia/io/detail/csv.hpp>

#include <potentia/io/detail/csv_reader.hpp>
#include <potentia/io/detail/table_builder.hpp>
#include <potentia/io/detail/words.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

enum : std::size_t { from, to, value, first_extra };

}  // namespace

void warn_of_spare_columns(const CsvReader& rows, const Schema& schema, bool unit,
                           TableBuilder& table) {
    const std::vector<std::string> spare = rows.spare_headers();
    table.move_to(rows.header().line);
    if (!rows.has(value) && !unit && !spare.empty()) {
        const std::string name(schema.value.name);
        table.warn("no column is the " + name + ", so each is 1; to use one of " + list_of(spare) +
                   " give --columns " + name + "=HEADER, or give --unit");
    }
    for (std::size_t extra = 0; extra < schema.extras.size(); ++extra) {
        const std::string name(schema.extras[extra].name);
        const auto header = std::ranges::find_if(spare, [&](const std::string& text) {
            return header_key(text).find(name) != std::string::npos;
        });
        if (!rows.has(first_extra + extra) && header != spare.end()) {
            std::string message =
                "the column " + excerpt(*header) + " is not read; if it is the " + name;
            message += ", give --columns " + name + "=HEADER";
            table.warn(message);
        }
    }
}

Table read_csv(const Source& source, const Schema& schema, const ReadOptions& options) {
    std::vector<Role> roles{schema.from, schema.to, schema.value};
    roles[value].required = schema.value.required && !options.unit;
    roles.insert(roles.end(), schema.extras.begin(), schema.extras.end());
    CsvReader rows(source, std::move(roles), options);
    TableBuilder table(source, schema);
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
