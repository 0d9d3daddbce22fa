// The one table of formats.

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/output_format.hpp>
#include <potentia/io/table/grid.hpp>
#include <potentia/io/table/roles.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <array>

namespace potentia::io {
namespace {

struct Format {
    InputFormat id;
    /// Its name, and any other extension.
    std::array<std::string_view, 4> spellings;
    /// A format has rows, or else a reader of its own.
    decltype(&detail::open_csv) open;
    detail::Reader* read;
    /// Its values have names, among which ReadOptions::columns can choose.
    bool has_headers = false;
};

constexpr auto formats = std::to_array<Format>({
    {InputFormat::plain, {"plain"}, nullptr, detail::read_plain},
    {InputFormat::csv, {"csv", "tsv"}, detail::open_csv, nullptr, true},
    {InputFormat::xlsx, {"xlsx", "xlsm"}, detail::open_xlsx, nullptr, true},
    {InputFormat::matrix, {"matrix"}, nullptr, detail::read_matrix},
    {InputFormat::edges, {"edges", "edgelist"}, nullptr, detail::read_edges, true},
    {InputFormat::dot, {"dot", "gv"}, nullptr, detail::read_dot, true},
    {InputFormat::graphml, {"graphml", "graphmlz"}, nullptr, detail::read_graphml, true},
    {InputFormat::gml, {"gml"}, nullptr, detail::read_gml, true},
    {InputFormat::json, {"json"}, nullptr, detail::read_node_link, true},
    {InputFormat::mtx, {"mtx"}, nullptr, detail::read_mtx},
    {InputFormat::dimacs, {"dimacs", "gr", "max", "d"}, nullptr, detail::read_dimacs},
    {InputFormat::aiger, {"aiger", "aig", "aag"}, nullptr, detail::read_aiger},
    {InputFormat::blif, {"blif"}, nullptr, detail::read_blif},
    {InputFormat::bench, {"bench"}, nullptr, detail::read_bench},
});

/// In the order of OutputFormat.
constexpr auto output_formats = std::to_array<std::string_view>(
    {"plain", "csv", "xlsx", "json", "dot", "svg", "aig", "aag", "blif", "bench"});

const Format& row_of(InputFormat id) {
    return *std::ranges::find(formats, id, &Format::id);
}

/// Plain, unless the source begins as only another format does.
InputFormat by_signature(const Source& bytes) {
    if (detail::is_workbook(bytes)) {
        return InputFormat::xlsx;
    }
    if (bytes.text.starts_with("aig ")) {
        return InputFormat::aiger;
    }
    const auto source = detail::as_text(bytes);
    detail::Words lines(*source);
    const bool has_comment = lines.advance() && lines.peek() == '#';
    if (!lines.next_line('#')) {
        return InputFormat::plain;
    }
    const std::string word = detail::lower_case(lines.take().substr(0, 100));
    const std::string_view keyword = std::string_view(word).substr(0, word.find_first_of("{\""));
    if (word == "creator" || word.starts_with("graph[") ||
        (word == "graph" && lines.advance() && lines.peek() == '[')) {
        return InputFormat::gml;
    }
    if (word.starts_with("//") || word.starts_with("/*") || keyword == "digraph" ||
        keyword == "strict" ||
        (keyword == "graph" && source->text.find('{') != std::string::npos)) {
        return InputFormat::dot;
    }
    if (word == ".model" || word.starts_with("input(")) {
        return word == ".model" ? InputFormat::blif : InputFormat::bench;
    }
    // Spreadsheets save a table with tabs as .txt, and an edge list has no more than three columns.
    const std::string_view top =
        std::string_view(source->text).substr(0, source->text.find_first_of("\r\n"));
    if (!has_comment && !top.empty() && std::isalpha(static_cast<unsigned char>(top[0])) != 0 &&
        std::ranges::count(top, '\t') > 2) {
        return InputFormat::csv;
    }
    if (has_comment) {
        return word.find_first_of(",;|") == std::string::npos ? InputFormat::edges
                                                              : InputFormat::csv;
    }
    return word.starts_with('<')                            ? InputFormat::graphml
           : word == "aag"                                  ? InputFormat::aiger
           : word.starts_with('{') || word.starts_with('[') ? InputFormat::json
           : word.ends_with("%matrixmarket")                ? InputFormat::mtx
                                                            : InputFormat::plain;
}

/// The first row has the same words as the first column, in their order, and its corner does not
/// turn them round.
bool is_square_matrix(const detail::Sheet& sheet) {
    for (std::size_t way = 0; way < (sheet.tabs.size() > 1 ? 0 : sheet.ways()); ++way) {
        const auto rows = sheet.open(way);
        rows->next();
        const std::vector<std::string> labels = rows->cells();
        std::size_t at = 1;
        while (rows->next() == detail::Rows::Step::row && at < labels.size() &&
               rows->cell(0) == labels[at] &&
               (rows->cell(at).empty() || detail::is_digit(rows->cell(at)[0]))) {
            ++at;
        }
        if (at > 2 && at == labels.size() && rows->size() == 0 && !detail::is_digit(labels[1][0]) &&
            (labels[0].empty() || detail::has_words(labels[0], "from>to|=from/state"))) {
            return true;
        }
    }
    return false;
}

/// Adds the file, its format and its first arcs to the origin.
void describe(detail::Table& table, InputFormat format, const detail::Schema& schema) {
    Origin& origin = table.origin;
    origin.format = format;
    origin.facts.insert(
        origin.facts.begin(),
        {{"file", origin.file}, {"format", std::string(row_of(format).spellings[0])}});
    constexpr ArcIndex most_shown = 5;
    const Digraph& graph = table.graph;
    for (ArcIndex arc = 0; arc < std::min(most_shown, graph.arc_count()); ++arc) {
        std::string text = text_of(
            "{} -> {}, {} {}", detail::excerpt(graph.name(graph.arcs[arc].from)),
            detail::excerpt(graph.name(graph.arcs[arc].to)), schema.value.name, table.values[arc]);
        for (std::size_t extra = 0; extra < schema.extras.size(); ++extra) {
            if (const std::optional<Number> value = table.extra(extra, arc)) {
                text += text_of(", {} {}", schema.extras[extra].name, *value);
            }
        }
        origin.facts.emplace_back(text_of("arc on line {}", origin.line(arc)), text);
    }
}

/// Throws InputError for an option that would do nothing.
const Format& format_of(const Source& source, const ReadOptions& options) {
    if (source.arrays) {
        static constexpr Format list_of_arcs{InputFormat::edges, {}, nullptr, detail::read_arrays};
        return list_of_arcs;
    }
    InputFormat id = options.format.value_or(input_format_of(source.name));
    if (!options.format && id == InputFormat::plain) {
        id = by_signature(source);
    }
    const auto refuse_if = [&](bool is_idle, const char* option, const char* scope,
                               const char* format) {
        if (is_idle) {
            throw InputError(source.name, 0,
                             say("{} is for {}; if this is one, give {}", Setting{option}, scope,
                                 Setting{"from", format}));
        }
    };
    refuse_if(!options.columns.empty() && !row_of(id).has_headers, "columns",
              "a file with headers or attributes", "csv");
    refuse_if(!options.rows.empty() && !row_of(id).has_headers && id != InputFormat::matrix, "rows",
              "a file with headers or attributes", "csv");
    refuse_if(options.transposes && id != InputFormat::matrix && id != InputFormat::mtx,
              "transpose", "a matrix", "matrix");
    refuse_if(!options.graph.empty() && id != InputFormat::dot && id != InputFormat::graphml &&
                  id != InputFormat::gml && id != InputFormat::json,
              "graph", "DOT, GraphML, GML or JSON", "dot");
    refuse_if(!options.sheet.empty() && !detail::is_workbook(source), "sheet", "a workbook",
              "xlsx");
    return row_of(id);
}

}  // namespace

std::optional<InputFormat> input_format_named(std::string_view name) {
    for (const Format& format : formats) {
        if (!name.empty() && std::ranges::count(format.spellings, detail::lower_case(name)) > 0) {
            return format.id;
        }
    }
    return std::nullopt;
}

std::optional<OutputFormat> output_format_named(std::string_view name) {
    const std::string word = detail::lower_case(name);
    const auto* found = std::ranges::find(output_formats, word == "gv" ? "dot" : word);
    return found == output_formats.end()
               ? std::nullopt
               : std::optional(static_cast<OutputFormat>(found - output_formats.begin()));
}

std::string output_format_names() {
    return listed(output_formats);
}

std::string input_format_names() {
    return listed(formats, [](const Format& format) { return format.spellings[0]; });
}

InputFormat input_format_of(std::string_view file_name) {
    if (detail::lower_case(file_name).ends_with(".gz")) {
        file_name.remove_suffix(3);
    }
    const std::size_t dot = file_name.rfind('.');
    return input_format_named(dot == std::string_view::npos ? "" : file_name.substr(dot + 1))
        .value_or(InputFormat::plain);
}

detail::Sheet detail::open_table(const Source& bytes, const ReadOptions& options) {
    return is_workbook(bytes) || !options.sheet.empty() ? open_xlsx(bytes, options)
                                                        : open_csv(bytes, options);
}

detail::Table detail::read_table(const Source& source, const Schema& schema,
                                 const ReadOptions& options) try {
    const Format& named = format_of(source, options);
    const std::optional<Sheet> sheet =
        named.open == nullptr ? std::nullopt : std::optional(named.open(source, options));
    const Format& format = sheet && !schema.margin && !options.format && options.columns.empty() &&
                                   is_square_matrix(*sheet)
                               ? row_of(InputFormat::matrix)
                               : named;
    TableBuilder table(source.name, schema, options);
    if (sheet && format.open != nullptr) {
        schema.read_rows(with_joined_columns(*sheet, options), table);
    } else {
        // A matrix may be a workbook, and AIGER binary.
        const bool takes_bytes =
            format.id == InputFormat::matrix || format.id == InputFormat::aiger;
        format.read(takes_bytes ? source : *as_text(source), table);
    }
    Table whole = std::move(table).finish();

    describe(whole, format.id, schema);
    return whole;
} catch (const InputError&) {
    if (const auto by_name = input_format_of(source.name);
        !options.format && by_name != InputFormat::csv && by_name != InputFormat::edges) {
        refuse_if_foreign(source);
    }
    throw;
}

}  // namespace potentia::io
