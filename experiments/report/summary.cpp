#include <report/summary.hpp>

#include <algorithm>
#include <set>
#include <tuple>

namespace potentia::report {
namespace {

/// What the solvers' clocks can tell.
constexpr double resolution_s = 1e-6;

using DatasetName = std::pair<std::string, std::string>;

bool answered(const Record& run) {
    return run.status == Status::ok || run.status == Status::suboptimal;
}

/// `read_s` stands in for a reading time that the run did not live to report.
double seconds_of(const Record& run, Measure measure, double read_s) {
    const bool whole = measure == Measure::process;
    double seconds = run.timeout_s;
    if (answered(run)) {
        seconds = whole ? run.wall_s : run.solve_s.value_or(run.wall_s);
    } else if (run.status == Status::timeout && !whole) {
        seconds = run.solve_s.value_or(run.timeout_s - run.read_s.value_or(read_s));
    }
    return std::max(seconds, resolution_s);
}

Status status_of(const std::vector<Record>& runs) {
    const auto count = [&](Status status) {
        return std::ranges::count(runs, status, &Record::status);
    };
    if (count(Status::wrong) > 0) {
        return Status::wrong;
    }
    if (2 * std::ranges::count_if(runs, answered) > std::ssize(runs)) {
        return count(Status::suboptimal) > 0 ? Status::suboptimal : Status::ok;
    }
    return std::ranges::max({Status::timeout, Status::memory, Status::error}, {}, count);
}

void measure_cells(Row& row, Measure measure) {
    double slowest_read_s = 0;
    for (const Cell& cell : row.cells) {
        for (const Record& run : cell.runs) {
            slowest_read_s = std::max(slowest_read_s, run.read_s.value_or(0));
            row.vertices = std::max(row.vertices, run.vertices);
            row.arcs = std::max(row.arcs, run.arcs);
        }
    }
    for (Cell& cell : row.cells) {
        std::vector<double> all;
        std::vector<double> finished;
        std::vector<double> peaks;
        for (const Record& run : cell.runs) {
            all.push_back(seconds_of(run, measure, slowest_read_s));
            if (answered(run)) {
                finished.push_back(all.back());
                peaks.push_back(static_cast<double>(run.peak_bytes));
            }
        }
        cell.status = status_of(cell.runs);
        cell.seconds = median(all);
        if (!finished.empty()) {
            cell.fastest = std::ranges::min(finished);
            cell.slowest = std::ranges::max(finished);
            cell.peak_bytes = median(peaks);
        }
    }
}

/// Takes records in the order of time, and gives the number that later ones have superseded.
std::size_t keep_latest(std::vector<Record>& records) {
    const auto setting = [](const Record& run) {
        return std::tie(run.build, run.timeout_s, run.memory_mb, run.provenance.cpu);
    };
    std::map<DatasetName, std::string> hashes;
    std::map<std::pair<DatasetName, std::string>, const Record*> latest;
    for (const Record& run : records) {
        hashes[{run.problem, run.dataset}] = run.dataset_hash;
        latest[{{run.problem, run.dataset}, run.solver}] = &run;
    }
    std::set<std::pair<std::string, std::uint64_t>> seen;
    std::vector<Record> kept;
    for (const Record& run : records) {
        const DatasetName dataset{run.problem, run.dataset};
        if (seen.emplace(run.key, run.started_ms).second && run.dataset_hash == hashes[dataset] &&
            setting(run) == setting(*latest[{dataset, run.solver}])) {
            kept.push_back(run);
        }
    }
    records = std::move(kept);
    return seen.size() - records.size();
}

/// Files by name, then families by size: the same order however the runs were sharded.
void sort_rows(std::vector<Row>& rows) {
    std::ranges::sort(rows, {}, [](const Row& row) {
        return std::tuple(row.family, row.family.empty() ? 0 : row.vertices, row.dataset);
    });
}

void add_sections(Summary& summary, const std::vector<Record>& records) {
    std::vector<Column> order;
    std::map<DatasetName, std::map<std::size_t, Cell>> datasets;
    for (const Record& run : records) {
        const Column column{run.solver, run.peer};
        const std::size_t index = std::ranges::find(order, column) - order.begin();
        if (index == order.size()) {
            order.push_back(column);
        }
        // Peers sort after variants.
        datasets[{run.problem, run.dataset}][index + (run.peer ? records.size() : 0)]
            .runs.push_back(run);
    }
    std::vector<Section>& sections = summary.sections;
    for (auto& [name, cells] : datasets) {
        Row row{.dataset = name.second};
        Section own{.problem = name.first, .columns = {}};
        for (auto& [index, cell] : cells) {
            own.columns.push_back(order[index % records.size()]);
            row.family = cell.runs.front().family;
            row.cells.push_back(std::move(cell));
        }
        measure_cells(row, summary.measure);
        const auto found = std::ranges::find_if(sections, [&](const Section& section) {
            return section.problem == own.problem && section.columns == own.columns;
        });
        (found == sections.end() ? sections.emplace_back(own) : *found)
            .rows.push_back(std::move(row));
    }
    // The problem with most datasets leads, and so does its largest section.
    std::map<std::string, std::ptrdiff_t> sizes;
    for (const Section& section : sections) {
        sizes[section.problem] += std::ssize(section.rows);
    }
    std::ranges::stable_sort(sections, {}, [&](const Section& section) {
        return std::tuple(-sizes[section.problem], section.problem, -std::ssize(section.rows));
    });
    std::map<std::string, int> numbers;
    for (Section& section : sections) {
        sort_rows(section.rows);
        const int number = ++numbers[section.problem];
        section.title = section.problem + (number == 1 ? "" : ", part " + std::to_string(number));
    }
}

}  // namespace

const Record& Cell::typical() const {
    return *std::ranges::find(runs, status, &Record::status);
}

Summary summarise(std::vector<Record> records, Measure measure) {
    std::ranges::stable_sort(records, {}, &Record::started_ms);
    const std::size_t superseded = keep_latest(records);
    Summary summary{.measure = measure};
    add_sections(summary, records);

    std::set<std::string> notes;
    for (const Record& run : records) {
        const harness::Provenance& from = run.provenance;
        notes.insert("Machine: " + from.cpu + ", " + std::to_string(from.cores) + " cores.");
        notes.insert("Build: commit " + from.commit + ", " + from.compiler + ", " + from.flags +
                     '.');
        if (measure == Measure::solve && answered(run) && !run.solve_s) {
            notes.insert("The solver " + run.solver +
                         " reports no solve_s, so its whole process is timed.");
        }
    }
    summary.notes.assign(notes.begin(), notes.end());
    summary.notes.push_back("Runs: " + std::to_string(records.size()) + '.');
    if (superseded > 0) {
        summary.notes.push_back("Runs left out, as their dataset, build, limits or CPU changed: " +
                                std::to_string(superseded) + '.');
    }
    return summary;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::string name(Measure measure) {
    return measure == Measure::solve ? "solve time" : "whole-process time";
}

}  // namespace potentia::report
