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

class Origin;

/// The format called "csv", "dot" and so on; nothing for another word.
std::optional<InputFormat> input_format_named(std::string_view name);

/// "plain, csv, ...".
std::string input_format_names();

/// By the extension, in any letter case and under any ".gz". Plain if that tells nothing.
InputFormat input_format_of(std::string_view file_name);

enum class DecimalMark : char { by_file = 0, point = '.', comma = ',' };

struct ReadOptions {
    /// If absent, by the name of the source, or else by how it begins.
    std::optional<InputFormat> format = {};
    /// Pairs of a role, such as "weight", and the column or attribute that has it.
    std::vector<std::pair<std::string, std::string>> columns = {};
    /// Every quantity, weight or duration is 1, whatever the file says.
    bool unit = false;
    /// Of the numbers in CSV.
    DecimalMark decimal = DecimalMark::by_file;
    /// The file is not the graph's own, so roles in `columns` that it lacks are for another.
    bool is_side_file = false;
    /// The sheet of a workbook. If empty, the one that has the header.
    std::string sheet = {};
    /// The row of a labelled matrix that holds each column's yield.
    std::string output_row = {};
    /// For periods: each arc runs both ways.
    bool undirected = false;
    /// For periods: values are probabilities, so 0 is no arc and a step takes 1.
    bool markov = false;
    /// For a side file: what it is, such as "stock", and where to tell how it was read.
    std::string side_name = {};
    Origin* report = nullptr;

    /// For a file of stock, prices or pins: the other options describe the graph's file only.
    ReadOptions for_side_file() const {
        return is_side_file ? *this : ReadOptions{.decimal = decimal, .is_side_file = true};
    }
};

}  // namespace potentia::io
