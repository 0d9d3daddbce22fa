#include <cli/input_flags.hpp>

#include <cli/status.hpp>
#include <potentia/io/detail/unicode.hpp>

#include <algorithm>
#include <iostream>

namespace potentia::cli {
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
            throw UsageError("--columns takes ROLE=HEADER,..., not '" + std::string(list) + "'");
        }
        if (std::ranges::count(choices, role, &Choices::value_type::first) > 0) {
            throw UsageError("--columns names the role '" + role + "' twice");
        }
        choices.emplace_back(role, header);
        list.remove_prefix(std::min(end + 1, list.size()));
    }
}

}  // namespace

void InputFlags::declare(CommandLine& line, const std::string& roles) {
    line.option(
        "from", "FORMAT", from_,
        "plain, csv, dot, graphml, mtx or dimacs; by default, as the file's extension says");
    line.option("columns", "ROLE=HEADER,...", columns_,
                "the columns or attributes that hold " + roles);
    line.flag("unit", unit_, "take the value on every arc as 1");
    line.option("decimal", "point|comma", decimal_,
                "the decimal mark in CSV, if 1,234 is ambiguous");
    line.option("encoding", "NAME", encoding_, "of input that is not UTF-8, such as windows-1252");
}

io::ReadOptions InputFlags::options() const {
    io::ReadOptions options{.format = io::input_format_named(from_), .unit = unit_};
    if (!from_.empty() && !options.format) {
        throw UsageError("--from takes plain, csv, dot, graphml, mtx or dimacs, not '" + from_ +
                         "'");
    }
    for (const std::string& list : columns_) {
        add_choices(list, options.columns);
    }
    if (decimal_ == "point" || decimal_ == "comma") {
        options.decimal = decimal_ == "point" ? io::DecimalMark::point : io::DecimalMark::comma;
    } else if (!decimal_.empty()) {
        throw UsageError("--decimal takes point or comma, not '" + decimal_ + "'");
    }
    return options;
}

void print_warnings(const io::Origin& origin) {
    for (const std::string& warning : origin.warnings) {
        std::cerr << warning << '\n';
    }
}

}  // namespace potentia::cli
