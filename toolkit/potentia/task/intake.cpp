#include <potentia/task/intake.hpp>

#include <potentia/io/table/table.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

namespace potentia::task {
namespace {

using io::detail::fits;
using io::detail::trim;

/// Without "NAME" and `mark`, if it begins with them.
std::optional<std::string> after_name(const std::string& text, std::string_view name, char mark) {
    const bool is_for_it = text.starts_with(std::string(name) + mark);
    return is_for_it ? std::optional(text.substr(name.size() + 1)) : std::nullopt;
}

bool has_role(const Side& side, const std::string& key) {
    return !key.empty() && (fits(key, side.key) || fits(key, side.value) || fits(key, side.roles));
}

io::RowChoice row_choice(std::string_view text) {
    const std::size_t equals = text.find('=');
    const bool is_left_out = equals > 1 && equals < text.size() && text[equals - 1] == '!';
    if (equals == 0 || equals == std::string_view::npos) {
        throw RequestError(
            say("{} takes HEADER=VALUE or HEADER!=VALUE, not '{}'", Setting{"rows"}, text));
    }
    return {std::string(trim(text.substr(0, equals - (is_left_out ? 1 : 0)))),
            std::string(trim(text.substr(equals + 1))), is_left_out};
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
    const auto value = io::detail::parse_whole<std::uint64_t>(text);
    if (!value || *value < least || *value > most) {
        throw RequestError(
            say("{} takes a whole number from {} to {}, not '{}'", option, least, most, text));
    }
    return *value;
}

Intake::Intake(const ProblemKind& kind) : kind_(kind) {
    add({"from", "FORMAT",
         io::input_format_names() + "; by default, as the file's extension or beginning says"},
        [this](const std::string& name) {
            reading_.format = io::input_format_named(name);
            if (!reading_.format) {
                throw RequestError(say("{} takes one of {}, not '{}'", Setting{"from"},
                                       io::input_format_names(), name));
            }
        });
    add({"columns", "ROLE=HEADER,...",
         "the columns or attributes that hold " + listed(kind.roles) +
             "; or a role of a side file"},
        [this](const std::string& list) { add_columns(list); })
        .is_repeatable = true;
    text(reading_.ignore,
         {"ignore", "HEADER", "that column means nothing; for a side file, such as stock.HEADER"});
    add({"rows", "HEADER=VALUE",
         "only such rows, or with != all but those; for a side file as above"},
        [this](const std::string& text) { reading_.rows.push_back(row_choice(text)); })
        .is_repeatable = true;
    choice(reading_.hidden_rows, "hidden_rows",
           {{"keep", io::HiddenRows::keep}, {"skip", io::HiddenRows::skip}},
           "for rows that are hidden, filtered out, struck through or begin with #");
    choice(reading_.names, "names", {{"exact", io::Names::exact}, {"loose", io::Names::loose}},
           "whether names that differ only in case, spaces or leading zeros are two or one");
    flag(reading_.transposes, "transpose", "a matrix's arcs run from its columns to its rows");
    flag(reading_.orients, "orient", "an undirected edge is one arc, as it is written");
    text(reading_.graph, {"graph", "NAME|N", "one of a file's several graphs"});
    text(sheets_, {"sheet", "NAME", "of a workbook; for a side file, such as stock=NAME"});
    flag(style.shows_labels, "labels",
         "add the labels of DOT, GraphML, GML or JSON to the answer, or a bill's descriptions");
    flag(reading_.unit, "unit", "take the value on every arc as 1");
    choice(reading_.decimal, "decimal",
           {{"point", io::DecimalMark::point}, {"comma", io::DecimalMark::comma}},
           "the decimal mark in CSV, read and written");
    text(encoding_, {"encoding", "NAME", "of input that is not UTF-8, such as windows-1252"});
}

Option& Intake::add(Option option, Store store) {
    stores_.push_back(std::move(store));
    return options_.emplace_back(std::move(option));
}

Option& Intake::flag(bool& target, std::string_view name, std::string help) {
    return add({name, "", std::move(help), Option::Type::flag},
               [&target](const std::string& /*value*/) { target = true; });
}

Option& Intake::text(std::string& target, Option option) {
    return add(std::move(option), [&target](const std::string& value) { target = value; });
}

Option& Intake::text(std::vector<std::string>& target, Option option) {
    option.is_repeatable = true;
    return add(std::move(option), [&target](const std::string& value) { target.push_back(value); });
}

Option& Intake::side_file(std::vector<SidePath>& target, std::string_view name, const Side& side,
                          std::string help) {
    return add({.name = name,
                .value = "FILE",
                .help = std::move(help),
                .type = Option::Type::file,
                .side = side},
               [this, side, &target](const std::string& path) {
                   target.push_back({path, side_options(side)});
               });
}

Option& Intake::choose(std::string_view name, const std::vector<std::string_view>& words,
                       std::string help, std::function<void(std::size_t)> store) {
    std::string value;
    for (const std::string_view word : words) {
        value += text_of("{}{}", value.empty() ? "" : "|", word);
    }
    return add(
        {name, value, std::move(help)}, [=, store = std::move(store)](const std::string& word) {
            const auto found = std::ranges::find(words, word);
            if (found == words.end()) {
                throw RequestError(say("{} takes {}, not '{}'", named(name),
                                       words.size() == 2 ? text_of("{} or {}", words[0], words[1])
                                                         : "one of " + listed(words),
                                       word));
            }
            store(found - words.begin());
        });
}

Message Intake::named(std::string_view option) {
    return say("{}", Setting{std::string(option)});
}

void Intake::take(const Request& request) {
    request_ = &request;
    reading_.threads = request.threads;
    if (!kind_.takes_several_inputs && !request.more_inputs.empty()) {
        throw RequestError(say("'{}' is one argument too many: {} reads one file",
                               request.more_inputs.front(), kind_.name));
    }
    for (const Setting& setting : request.settings) {
        require_fit(setting);
    }
    if (std::ranges::count(kind_.files_of(request), "-") > 1) {
        throw RequestError("only one of the files can be standard input");
    }
    for (std::size_t at = 0; at < options_.size(); ++at) {
        std::ranges::for_each(request.all(options_[at].name), stores_[at]);
    }
    keep_own_choices();
    style.decimal = reading_.decimal;
}

void Intake::require_fit(const Setting& setting) const {
    const Message name = named(setting.option);
    const auto option = std::ranges::find(options_, setting.option, &Option::name);
    if (option == options_.end()) {
        throw RequestError(say("{} has no option {}", kind_.name, name));
    }
    if (option->value.empty() != setting.value.empty()) {
        throw RequestError(
            say("{} {} value", name, setting.value.empty() ? "needs a" : "takes no"));
    }
    if (!option->is_repeatable && request_->all(option->name).size() > 1) {
        throw RequestError(say("{} is given twice", name));
    }
    if (!option->needs.empty() && !request_->has(option->needs)) {
        throw RequestError(say("{} needs {}", name, named(option->needs)));
    }
    for (const std::string_view other : option->excludes) {
        if (request_->has(other)) {
            throw RequestError(say("{} {}, so {} has no meaning with it; leave one out", name,
                                   option->because, named(other)));
        }
    }
}

/// A comma ends a header only if another ROLE= follows it. Any number of columns may be extras.
void Intake::add_columns(std::string_view list) {
    while (!list.empty()) {
        const std::size_t equals = std::min(list.find('='), list.size());
        const std::size_t next = list.find('=', equals + 1);
        const std::size_t comma = next == std::string_view::npos ? next : list.rfind(',', next);
        const std::size_t end = comma > equals ? std::min(comma, list.size()) : list.size();
        const std::string role = io::detail::lower_case(trim(list.substr(0, equals)));
        const std::string header(trim(list.substr(0, end).substr(std::min(equals + 1, end))));
        if (role.empty() || header.empty()) {
            throw RequestError(say("{} takes ROLE=HEADER,..., not '{}'", Setting{"columns"}, list));
        }
        if (!role.ends_with("extra") &&
            std::ranges::any_of(reading_.columns, [&](auto& it) { return it.first == role; })) {
            throw RequestError(say("{} names the role '{}' twice", Setting{"columns"}, role));
        }
        reading_.columns.emplace_back(role, header);
        list.remove_prefix(std::min(end + 1, list.size()));
    }
}

/// The role that a choice such as item or stock.item gives the file; empty if none.
std::string Intake::role_in(const Side& side, const std::string& choice) const {
    const std::string role = after_name(choice, side.name, '.').value_or(choice);
    const std::string key = io::detail::header_key(role);
    if (role != choice && key == "quantity") {
        return std::string(side.value);
    }
    const auto is_its_own = [&](const Option& it) {
        return request_->has(it.name) && has_role(it.side, key);
    };
    const bool is_shared =
        fits(key, side.shared_roles) && std::ranges::none_of(options_, is_its_own);
    return role != choice || has_role(side, key) || is_shared ? role : "";
}

io::ReadOptions Intake::side_options(const Side& side) const {
    io::ReadOptions options{.decimal = reading_.decimal,
                            .side_name = std::string(side.name),
                            .hidden_rows = reading_.hidden_rows,
                            .names = reading_.names};
    for (const std::string& header : reading_.ignore) {
        if (const auto own = after_name(header, side.name, '.')) {
            options.ignore.push_back(*own);
        }
    }
    for (const io::RowChoice& choice : reading_.rows) {
        if (const auto own = after_name(choice.header, side.name, '.')) {
            options.rows.push_back({*own, choice.value, choice.is_left_out});
        }
    }
    for (const auto& [choice, header] : reading_.columns) {
        if (const std::string role = role_in(side, choice); !role.empty()) {
            // The first counts, so a choice for this file beats one for all.
            options.columns.emplace(
                role == choice ? options.columns.end() : options.columns.begin(), role, header);
        }
    }
    for (const std::string& sheet : sheets_) {
        if (const auto name = after_name(sheet, side.name, '=')) {
            choose_sheet(options, *name);
        }
    }
    return options;
}

/// What no side file has taken is for the graph's own.
void Intake::keep_own_choices() {
    for (const Option& option : options_) {
        if (option.names_a_file() && request_->has(option.name)) {
            std::erase_if(reading_.columns,
                          [&](auto& it) { return !role_in(option.side, it.first).empty(); });
            const auto is_its_own = [&](const std::string& it) {
                return after_name(it, option.side.name, '.').has_value();
            };
            std::erase_if(reading_.ignore, is_its_own);
            std::erase_if(reading_.rows, [&](auto& it) { return is_its_own(it.header); });
            std::erase_if(sheets_, [&](auto& it) {
                return after_name(it, option.side.name, '=').has_value();
            });
        }
    }
    for (auto& [role, header] : reading_.columns) {
        role = after_name(role, kind_.input_name, '.').value_or(role);
    }
    for (const std::string& name : sheets_) {
        kind_.takes_several_inputs && !reading_.sheet.empty() ? reading_.more_sheets.push_back(name)
                                                              : choose_sheet(reading_, name);
    }
}

io::Source Intake::open(const std::string& path) const {
    const auto held = std::ranges::find(request_->in_memory, path, &io::Source::name);
    return held != request_->in_memory.end() ? *held : io::read_bytes(path, encoding_);
}

io::Input<generate::Instance> Intake::arcs(std::string_view role) const {
    using namespace io::detail;
    const Schema schema{
        known_role("from"), known_role("to"), {role, {}, false, Role::Kind::number}};
    Table table = read_table(input(), schema, reading_);
    return {{std::move(table.graph), std::move(table.values)}, std::move(table.origin)};
}

}  // namespace potentia::task
