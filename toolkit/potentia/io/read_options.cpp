#include <potentia/io/read_options.hpp>

#include <potentia/io/detail/unicode.hpp>

#include <algorithm>
#include <array>

namespace potentia::io {
namespace {

using Spelling = std::pair<std::string_view, InputFormat>;

constexpr auto spellings = std::to_array<Spelling>({
    {"plain", InputFormat::plain},
    {"csv", InputFormat::csv},
    {"tsv", InputFormat::csv},
    {"dot", InputFormat::dot},
    {"gv", InputFormat::dot},
    {"graphml", InputFormat::graphml},
    {"graphmlz", InputFormat::graphml},
    {"mtx", InputFormat::mtx},
    {"dimacs", InputFormat::dimacs},
    {"gr", InputFormat::dimacs},
    {"max", InputFormat::dimacs},
});

}  // namespace

std::optional<InputFormat> input_format_named(std::string_view name) {
    const auto* found = std::ranges::find(spellings, detail::lower_case(name), &Spelling::first);
    return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

InputFormat input_format_of(std::string_view file_name) {
    if (detail::lower_case(file_name).ends_with(".gz")) {
        file_name.remove_suffix(3);
    }
    const std::size_t dot = file_name.rfind('.');
    return input_format_named(dot == std::string_view::npos ? "" : file_name.substr(dot + 1))
        .value_or(InputFormat::plain);
}

}  // namespace potentia::io
