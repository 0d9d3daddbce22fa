#include <potentia/io/table/vocabulary.hpp>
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

struct SideFile {
    std::string_view option;
    /// As `columns` and `sheet` call it.
    std::string_view name;
    std::string_view roles;
};

constexpr auto side_files = std::to_array<SideFile>({{"demand_file", "demand", "item|demand|date"},
                                                     {"receipts", "receipts", "item|receipt|date"},
                                                     {"items", "items", "item"},
                                                     {"stock", "stock", "item|stock"},
                                                     {"prices", "prices", "item|price"},
                                                     {"pins", "pins", "vertex|group|min|max|rank"},
                                                     {"delays", "delays", "vertex|delay"}});

/// Without "NAME" and `mark`, if it begins with them.
std::optional<std::string> after_name(const std::string& text, const SideFile& file, char mark) {
    const bool is_for_it = text.starts_with(std::string(file.name) + mark);
    return is_for_it ? std::optional(text.substr(file.name.size() + 1)) : std::nullopt;
}

/// The role that a choice such as item or stock.item gives the file; empty if none. A bare role of
/// an item is for its own file, or else for the item list.
std::string role_in(const SideFile& file, const std::string& choice, const Request& request) {
    const std::string role = after_name(choice, file, '.').value_or(choice);
    const std::string key = io::detail::header_key(role);
    for (const char* amount : {"demand", "receipt", "stock"}) {
        if (role != choice && key == "quantity" && io::detail::fits(amount, file.roles)) {
            return amount;
        }
    }
    const auto is_its_own = [&](const SideFile& it) {
        return request.has(it.option) && io::detail::fits(key, it.roles);
    };
    const bool is_for_an_item =
        io::detail::fits(key, io::detail::words::of_an_item) &&
        (role != choice || (file.name == "items" && std::ranges::none_of(side_files, is_its_own)));
    return is_its_own(file) || is_for_an_item ? role : "";
}

Choices all_choices(const Request& request) {
    Choices choices;
    for (const std::string& list : request.all("columns")) {
        add_choices(list, choices);
    }
    return choices;
}

void choose_sheet(io::ReadOptions& options, const std::string& name) {
    if (!std::exchange(options.sheet, name).empty()) {
        throw RequestError(say("{} is given twice for one file", Setting{"sheet"}));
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
          io::input_format_names() + "; by default, as the file's extension or beginning says"},
         {"columns", "ROLE=HEADER,...",
          "the columns or attributes that hold " + roles + "; or a role of a side file", true},
         {"sheet", "NAME", "of a workbook; for a side file, such as stock=NAME", true},
         {"labels", "",
          "add the labels of DOT, GraphML or JSON to a CSV answer, or a bill's descriptions"},
         {"unit", "", "take the value on every arc as 1"},
         {"decimal", "point|comma", "the decimal mark in CSV, if 1,234 is ambiguous"},
         {"encoding", "NAME", "of input that is not UTF-8, such as windows-1252"}});
    return own;
}

io::ReadOptions detail::read_options(const Request& request) {
    io::ReadOptions options{.format = io::input_format_named(request.get("from")),
                            .columns = all_choices(request),
                            .unit = request.has("unit"),
                            .output_row = request.get("output_row"),
                            .undirected = request.has("undirected"),
                            .markov = request.has("markov")};
    if (request.has("from") && !options.format) {
        throw RequestError(say("{} takes one of {}, not '{}'", Setting{"from"},
                               io::input_format_names(), request.get("from")));
    }
    std::vector<std::string> sheets = request.all("sheet");
    for (const SideFile& file : side_files) {
        if (request.has(file.option)) {
            std::erase_if(options.columns,
                          [&](auto& it) { return !role_in(file, it.first, request).empty(); });
            std::erase_if(sheets, [&](auto& it) { return after_name(it, file, '=').has_value(); });
        }
    }
    for (auto& [role, header] : options.columns) {
        role.erase(0, role.starts_with("bill.") ? role.find('.') + 1 : 0);
    }
    for (const std::string& name : sheets) {
        choose_sheet(options, name);
    }
    if (const std::string mark = request.get("decimal"); mark == "point" || mark == "comma") {
        options.decimal = mark == "point" ? io::DecimalMark::point : io::DecimalMark::comma;
    } else if (!mark.empty()) {
        throw RequestError(say("{} takes point or comma, not '{}'", Setting{"decimal"}, mark));
    }
    return options;
}

io::ReadOptions detail::side_options(const Request& request, std::string_view option,
                                     io::Origin& report) {
    const SideFile& file = *std::ranges::find(side_files, option, &SideFile::option);
    io::ReadOptions options = read_options(request).for_side_file();
    options.side_name = file.name;
    options.report = &report;
    for (const auto& [choice, header] : all_choices(request)) {
        if (const std::string role = role_in(file, choice, request); !role.empty()) {
            // The first counts, so a choice for this file beats one for all.
            options.columns.emplace(
                role == choice ? options.columns.end() : options.columns.begin(), role, header);
        }
    }
    for (const std::string& sheet : request.all("sheet")) {
        if (const auto name = after_name(sheet, file, '=')) {
            choose_sheet(options, *name);
        }
    }
    return options;
}

}  // namespace potentia::task
