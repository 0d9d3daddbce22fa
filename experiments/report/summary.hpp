#pragma once

#include <harness/record.hpp>

#include <string>
#include <vector>

namespace potentia::report {

using harness::Record;
using harness::Status;

/// Which time is compared: solve_s, or the whole process's.
enum class Measure { solve, process };

/// The runs of one solver on one dataset.
struct Cell {
    std::vector<Record> runs = {};
    /// `wrong` if any run was. Otherwise that of most runs; a tie goes to the failure.
    Status status = Status::error;
    /// The median. A time-out counts as the least that it can have taken, so this is then a lower
    /// bound. Any other failure counts as the time limit.
    double seconds = 0;
    /// Of the runs that answered.
    double fastest = 0;
    double slowest = 0;
    double peak_bytes = 0;

    bool solved() const { return status == Status::ok; }
    bool answered() const { return solved() || status == Status::suboptimal; }
    /// A run with the cell's status.
    const Record& typical() const;
};

struct Row {
    std::string dataset;
    std::string family = {};
    std::uint64_t vertices = 0;
    std::uint64_t arcs = 0;
    /// By solver.
    std::vector<Cell> cells = {};

    /// False for a dataset that could not be read, which says nothing of any solver.
    bool counts() const { return vertices > 0; }
};

struct Column {
    std::string solver;
    bool peer = false;

    friend bool operator==(const Column&, const Column&) = default;
};

/// The datasets of one problem on which the same solvers ran: only these can be averaged.
struct Section {
    std::string problem;
    std::vector<Column> columns;
    std::vector<Row> rows = {};
    std::string title = {};
};

struct Summary {
    Measure measure = Measure::solve;
    std::vector<Section> sections = {};
    /// Where the figures come from, and what was left out.
    std::vector<std::string> notes = {};
};

/// Merges runs from any files. A run that is given twice counts once. Where a dataset, a build, a
/// limit or the CPU has changed, only the latest runs count.
Summary summarise(std::vector<Record> records, Measure measure);

/// Of at least one value.
double median(std::vector<double> values);

/// "solve time" or "whole-process time"
std::string name(Measure measure);

}  // namespace potentia::report
