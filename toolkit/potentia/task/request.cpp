#include <potentia/io/text/unicode.hpp>
#include <potentia/task/detail/task_of.hpp>

#include <charconv>

namespace potentia::task {
namespace {

using Choices = decltype(io::ReadOptions::columns);

/// A comma ends a header only if another ROLE= follows it.
void add_choices(std::string_view list, Choices& choices) {
    while (!list.empty()) {
        const std::size_t equals = std::min(list.find('='), list.size());
        const std::size_t next = list.find('=', equals + 1);
        const std::size_t comma = next == std::string_view::npos ? next : list.rfind(',', next);
        const std::size_t end = comma > equals ? std::min(comma, list.size()) : list.size();
        const std::string role = io::detail::lower_case(io::detail::trim(list.substr(0, equals)));
        const std::string header(
            io::detail::trim(list.substr(0, end).substr(std::min(equals + 1, end))));
        if (role.empty() || header.empty()) {
            throw RequestError(say("{} takes ROLE=HEADER,..., not '{}'", Setting{"columns"}, list));
        }
        if (std::ranges::count(choices, role, &Choices::value_type::first) > 0) {
            throw RequestError(say("{} names the role '{}' twice", Setting{"columns"}, role));
        }
        choices.emplace_back(role, header);
        list.remove_prefix(std::min(end + 1, list.size()));
    }
}

}  // namespace

std::vector<std::string> Request::all(std::string_view option) const {
    std::vector<std::string> values;
    for (const Setting& setting : settings) {
        if (setting.option == option) {
            values.push_back(setting.value);
        }
    }
    return values;
}

std::uint64_t whole_number(const Message& option, std::string_view text, std::uint64_t least,
                           std::uint64_t most) {
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != text.data() + text.size() || value < least ||
        value > most) {
        throw RequestError(
            say("{} takes a whole number from {} to {}, not '{}'", option, least, most, text));
    }
    return value;
}

std::vector<Option> detail::with_reading_options(const std::string& roles,
                                                 std::vector<Option> own) {
    own.insert(
        own.begin(),
        {{"from", "FORMAT",
          "plain, csv, dot, graphml, mtx or dimacs; by default, as the file's extension says"},
         {"columns", "ROLE=HEADER,...", "the columns or attributes that hold " + roles, true},
         {"unit", "", "take the value on every arc as 1"},
         {"decimal", "point|comma", "the decimal mark in CSV, if 1,234 is ambiguous"},
         {"encoding", "NAME", "of input that is not UTF-8, such as windows-1252"}});
    return own;
}

io::ReadOptions detail::read_options(const Request& request) {
    io::ReadOptions options{.format = io::input_format_named(request.get("from")),
                            .unit = request.has("unit")};
    if (request.has("from") && !options.format) {
        throw RequestError(say("{} takes plain, csv, dot, graphml, mtx or dimacs, not '{}'",
                               Setting{"from"}, request.get("from")));
    }
    for (const std::string& list : request.all("columns")) {
        add_choices(list, options.columns);
    }
    if (const std::string mark = request.get("decimal"); mark == "point" || mark == "comma") {
        options.decimal = mark == "point" ? io::DecimalMark::point : io::DecimalMark::comma;
    } else if (!mark.empty()) {
        throw RequestError(say("{} takes point or comma, not '{}'", Setting{"decimal"}, mark));
    }
    return options;
}

}  // namespace potentia::task
