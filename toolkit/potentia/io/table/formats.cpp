// The one table of formats.

#include <potentia/graph/detail/say.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/write.hpp>

#include <potentia/io/text/unicode.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace potentia::io {
namespace {

struct Format {
    InputFormat id;
    /// Its name, and any other extension.
    std::array<std::string_view, 3> spellings;
    /// A format has rows, or else a reader of its own.
    decltype(&detail::open_csv) open;
    decltype(&detail::read_plain) read;
    /// Its values have names, among which ReadOptions::columns can choose.
    bool has_headers = false;
};

constexpr auto formats = std::to_array<Format>({
    {InputFormat::plain, {"plain"}, nullptr, detail::read_plain},
    {InputFormat::csv, {"csv", "tsv"}, detail::open_csv, nullptr, true},
    {InputFormat::dot, {"dot", "gv"}, nullptr, detail::read_dot, true},
    {InputFormat::graphml, {"graphml", "graphmlz"}, nullptr, detail::read_graphml, true},
    {InputFormat::mtx, {"mtx"}, nullptr, detail::read_mtx},
    {InputFormat::dimacs, {"dimacs", "gr", "max"}, nullptr, detail::read_dimacs},
});

const Format& format_of(const Source& source, const ReadOptions& options) {
    return *std::ranges::find(formats, options.format.value_or(input_format_of(source.name)),
                              &Format::id);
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
    using enum OutputFormat;
    const std::map<std::string, OutputFormat> known{{"plain", plain}, {"csv", csv}, {"json", json},
                                                    {"dot", dot},     {"gv", dot},  {"svg", svg}};
    const auto found = known.find(detail::lower_case(name));
    return found == known.end() ? std::nullopt : std::optional(found->second);
}

InputFormat input_format_of(std::string_view file_name) {
    if (detail::lower_case(file_name).ends_with(".gz")) {
        file_name.remove_suffix(3);
    }
    const std::size_t dot = file_name.rfind('.');
    return input_format_named(dot == std::string_view::npos ? "" : file_name.substr(dot + 1))
        .value_or(InputFormat::plain);
}

std::optional<detail::Sheet> detail::open_sheet(const Source& source, const ReadOptions& options) {
    const Format& format = format_of(source, options);
    return format.open == nullptr ? std::nullopt : std::optional(format.open(source, options));
}

detail::Table detail::read_table(const Source& source, const Schema& schema,
                                 const ReadOptions& options) {
    const Format& format = format_of(source, options);
    if (!format.has_headers && !options.columns.empty()) {
        throw InputError(source.name, 0,
                         say("{} is for CSV, DOT and GraphML; if this is one of them, give {}",
                             Setting{"columns"}, Setting{"from"}));
    }
    Table table = format.open != nullptr
                      ? read_arc_rows(format.open(source, options), schema, options)
                      : format.read(source, schema, options);
    table.origin.format = format.id;
    table.extras.resize(schema.extras.size());
    table.vertex_columns.resize(schema.vertex_roles.size());
    table.origin.labels = std::move(table.vertex_columns.front());
    if (options.unit) {
        std::ranges::fill(table.values, 1);
    }
    return table;
}

}  // namespace potentia::io
