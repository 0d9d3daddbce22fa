#include <potentia/task/cycle_time/input.hpp>

#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/vocabulary.hpp>

#include <algorithm>

namespace potentia::io {
namespace {

detail::RowReader quiet_rows(const detail::Sheet& sheet, const std::vector<detail::Role>& roles,
                             const ReadOptions& options) {
    return {sheet, roles, find_header(sheet, roles, options), options, nullptr};
}

/// Every arc would get one token, where the file may well say otherwise in other words.
void require_plain_tokens(const detail::Sheet& sheet, const detail::TableBuilder& table,
                          bool mean) {
    using namespace detail;
    constexpr std::size_t tokens = 3;
    const Schema& schema = table.schema();
    const RowReader rows = quiet_rows(
        sheet, {schema.from, schema.to, schema.value, schema.extras[0]}, table.options());
    const auto refuse = [&](std::size_t column, const Message& doubt) {
        throw InputError(rows.file(), rows.header().line,
                         say("{} {}, or give {} if it changes nothing",
                             excerpt(rows.header().name(column)), doubt, rows.ignoring(column)));
    };
    const auto may_be_tokens = [&](std::size_t column) {
        refuse(column, say("may be the tokens; give {} if it is",
                           column_for("tokens", rows.header().name(column))));
    };
    if (!mean && chosen_header(schema.extras[0], table.options()).empty() &&
        has_words(rows.heading(tokens), "s/sec/seconds/min/mins/minutes/h/hours/days")) {
        may_be_tokens(rows.header().column(tokens));
    }
    const auto is_rate = [&](std::size_t column) {
        return has_words(rows.header().names[column], "prod/produc*/cons/consum*/rate");
    };
    const auto is_count = [&](std::size_t column, std::string_view cell) {
        const std::string& name = rows.header().names[column];
        return (is_rate(column) ||
                (!mean && !rows.has(tokens) && !has_words(name, words::never_data) &&
                 !has_words(name,
                            "km/m/miles/length/cost/price/fare/weight/route/time/h/min/s/hours/"
                            "minutes/seconds/days"))) &&
               parse_whole(cell).has_value();
    };
    for (const std::size_t column : rows.spare_columns(
             is_count, [](std::size_t, std::string_view cell) { return cell != "1"; })) {
        if (is_rate(column)) {
            refuse(column,
                   "may be a rate, but each round takes and gives one token; expand the graph to a "
                   "single rate");
        }
        may_be_tokens(column);
    }
}

void refuse_timed_vertices(const detail::Sheet& sheet, const detail::TableBuilder& table) {
    using detail::excerpt;
    const detail::Schema& schema = table.schema();
    ReadOptions options;
    options.is_one_of_many = true;
    options.ignore = table.options().ignore;
    for (detail::RowReader rows = quiet_rows(
             sheet, {detail::known_role("vertex"), schema.value, schema.extras[0]}, options);
         rows.next();) {
        for (const std::size_t role : {1U, 2U}) {
            if (rows.number(role).value_or(0) != 0) {
                rows.fail(
                    say("the vertex {} has {}, which only arcs can have; add it to the {} of each "
                        "arc out of it, and give {}",
                        excerpt(rows.text(0)), excerpt(rows.heading(role)), rows.role(role).name,
                        rows.ignoring(rows.header().column(role))));
            }
        }
    }
}

}  // namespace

template <>
Input<cycle_time::Problem> read(const Source& source, const ReadOptions& options) {
    return read_cycle_time(source, options, false);
}

Input<cycle_time::Problem> read_cycle_time(const Source& source, const ReadOptions& options,
                                           bool mean) {
    using detail::known_role;
    detail::Schema schema{.from = known_role("from"),
                          .to = known_role("to"),
                          .value = known_role("duration"),
                          .extras = {{"tokens",
                                      {"token|initial tokens", "transit", "registers",
                                       "~token*/registers/regs/latches/marking/vehicles !id !type"},
                                      false,
                                      detail::Role::Kind::number}},
                          .needs_values = true,
                          .is_signed = true,
                          .has_second_value = true,
                          .times_gates = true};
    schema.value.synonyms.insert(std::ranges::find(schema.value.synonyms, "delay"), "latency");
    schema.read_vertex_rows = refuse_timed_vertices;
    schema.read_rows = [&](const detail::Sheet& sheet, detail::TableBuilder& table) {
        require_plain_tokens(sheet, table, mean);
        read_arc_rows(sheet, table);
    };

    detail::Table table = detail::read_table(source, schema, options);
    // A format with no headers has read them all the same.
    mean |= table.origin.format != InputFormat::csv && detail::is_ignored("tokens", options);
    std::vector<Number> tokens(table.values.size(), 1);
    for (ArcIndex arc = 0; !mean && arc < table.extras[0].size(); ++arc) {
        // A blank among counts may mean none, or the 1 of a graph that has no counts.
        if (!table.extras[0][arc]) {
            throw table.origin.locate(
                Error(say("other arcs have tokens, and {} does not say; give its count, 0 for none",
                          table.graph.arc_name(arc)),
                      {arc}));
        }
        tokens[arc] = std::move(*table.extras[0][arc]);
    }
    return {{std::move(table.graph), std::move(table.values), std::move(tokens)},
            std::move(table.origin)};
}

}  // namespace potentia::io
