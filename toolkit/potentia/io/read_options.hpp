#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace potentia::io {

enum class InputFormat {
    plain,
    csv,
    dot,
    graphml,
    mtx,
    dimacs,
    edges,
    json,
    xlsx,
    matrix,
    aiger,
    blif,
    bench
};

/// The format called "csv", "dot" and so on; nothing for another word.
std::optional<InputFormat> input_format_named(std::string_view name);

/// "plain, csv, ...".
std::string input_format_names();

/// By the extension, in any letter case and under any ".gz". Plain if that tells nothing.
InputFormat input_format_of(std::string_view file_name);

enum class DecimalMark : char { by_file = 0, point = '.', comma = ',' };

/// Of a date such as 3/4/27. By default, the other dates of its file must settle that.
enum class DateOrder { day_first, month_first, year_first, by_file };

struct ReadOptions {
    /// If absent, by the name of the source, or else by how it begins.
    std::optional<InputFormat> format = {};
    /// Pairs of a role, such as "weight", and the column or attribute that has it.
    std::vector<std::pair<std::string, std::string>> columns = {};
    /// Every quantity, weight or duration is 1, whatever the file says.
    bool unit = false;
    /// Of the numbers in CSV.
    DecimalMark decimal = DecimalMark::by_file;
    /// The sheet of a workbook. If empty, the one that has the header.
    std::string sheet = {};
    /// Of a file beside the graph's own: what `columns` and `sheet` call it, such as "stock".
    std::string side_name = {};

    /// What goes before a role, with a point, or before a sheet, with an equals sign.
    std::string prefix(char mark) const { return side_name.empty() ? "" : side_name + mark; }
};

}  // namespace potentia::io
