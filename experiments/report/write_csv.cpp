#include <potentia/io/output_format.hpp>
#include <report/statistics.hpp>
#include <report/tables.hpp>
#include <report/text.hpp>

#include <algorithm>
#include <ostream>

namespace potentia::report {
namespace {

/// A field that no spreadsheet takes for a formula.
std::string csv_text(std::string_view text) {
    return text.empty() ? "" : io::csv_text(printable(text));
}

std::string number(bool known, double value, int decimals = 6) {
    return known ? fixed(value, decimals) : "";
}

/// Over the runs that have the cell's status and a value of the field.
template <class Field>
std::string median_of(const Cell& cell, Field Record::* field) {
    std::vector<double> values;
    for (const Record& run : cell.runs) {
        if (const std::optional<double> value = run.*field; value && run.status == cell.status) {
            values.push_back(*value);
        }
    }
    return values.empty() ? "" : fixed(median(values), 6);
}

void write_cell(std::ostream& out, const Section& section, const Row& row, std::size_t column) {
    const Cell& cell = row.cells[column];
    const Record& run = cell.typical();
    const bool answered = cell.answered();
    const auto ratio = cell.status == Status::suboptimal
                           ? std::nullopt
                           : speed_up(row, contest_of(section, column));
    std::string counters;
    for (const auto& [counter, value] : run.counters) {
        const int decimals = fixed(value, 6).ends_with(".000000") ? 0 : 6;
        counters += (counters.empty() ? "" : " ") + counter + '=' + fixed(value, decimals);
    }
    const std::vector<std::string> fields{
        csv_text(section.problem),
        csv_text(row.dataset),
        std::to_string(row.vertices),
        std::to_string(row.arcs),
        csv_text(run.solver),
        run.peer ? "peer" : "variant",
        name(cell.status),
        std::to_string(cell.runs.size()),
        std::to_string(std::ranges::count(cell.runs, Status::ok, &Record::status)),
        number(answered || cell.status == Status::timeout, cell.seconds),
        number(answered, cell.fastest),
        number(answered, cell.slowest),
        median_of(cell, &Record::read_s),
        median_of(cell, &Record::solve_s),
        median_of(cell, &Record::check_s),
        median_of(cell, &Record::wall_s),
        number(answered, cell.peak_bytes, 0),
        answered && row.arcs > 0 ? fixed(cell.peak_bytes / static_cast<double>(row.arcs), 1) : "",
        ratio ? fixed(ratio->value, 3) : "",
        ratio && ratio->at_least  ? "lower"
        : ratio && ratio->at_most ? "upper"
                                  : "",
        csv_text(run.objective),
        run.gap ? fixed(*run.gap, 9) : "",
        csv_text(counters),
        csv_text(run.message),
        csv_text(run.options),
        number(answered, cell.likely.low, 7),
        number(answered, cell.likely.high, 7),
        cell.is_noisy() ? "noisy" : ""};
    for (const std::string& field : fields) {
        out << field << (&field == &fields.back() ? '\n' : ',');
    }
}

}  // namespace

void write_csv(std::ostream& out, const Summary& summary) {
    out << "problem,dataset,vertices,arcs,solver,kind,status,runs,ok_runs,median_s,min_s,max_s,"
           "read_s,solve_s,check_s,wall_s,peak_bytes,bytes_per_arc,speed_up,speed_up_bound,"
           "objective,gap,counters,message,options,low_s,high_s,noise\n";
    for (const Section& section : summary.sections) {
        for (const Row& row : section.rows) {
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                write_cell(out, section, row, column);
            }
        }
    }
}

}  // namespace potentia::report
