#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace potentia::io {

enum class InputFormat { plain, csv, dot, graphml, mtx, dimacs };

/// The format called "csv", "dot" and so on; nothing for another word.
std::optional<InputFormat> input_format_named(std::string_view name);

/// By the extension, in any letter case and under any ".gz". Plain if that tells nothing.
InputFormat input_format_of(std::string_view file_name);

enum class DecimalMark : char { by_file = 0, point = '.', comma = ',' };

struct ReadOptions {
    /// If absent, by the name of the source.
    std::optional<InputFormat> format = {};
    /// Pairs of a role, such as "weight", and the column or attribute that has it.
    std::vector<std::pair<std::string, std::string>> columns = {};
    /// Every quantity, weight or duration is 1, whatever the file says.
    bool unit = false;
    /// Of the numbers in CSV.
    DecimalMark decimal = DecimalMark::by_file;
    /// `columns` does not reach such a file, so no message may advise it.
    bool is_side_file = false;

    /// For a file of stock, prices or pins: the other options describe the graph's file only.
    ReadOptions for_side_file() const { return {.decimal = decimal, .is_side_file = true}; }
};

}  // namespace potentia::io
