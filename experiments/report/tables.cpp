#include <report/tables.hpp>

#include <report/statistics.hpp>
#include <report/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace potentia::report {
namespace {

using Line = Table::Line;

Line with_solvers(Line header, const Section& section) {
    for (const Column& column : section.columns) {
        header.push_back(column.solver);
    }
    return header;
}

/// The dataset's name, less the folder that all the section's files are in.
std::vector<std::string> labels_of(const Section& section) {
    std::optional<std::string> folder;
    for (const Row& row : section.rows) {
        if (row.family.empty()) {
            std::string common = folder.value_or(row.dataset);
            common.erase(std::ranges::mismatch(common, row.dataset).in1, common.end());
            folder = common.substr(0, common.rfind('/') + 1);
        }
    }
    std::vector<std::string> labels;
    labels.reserve(section.rows.size());
    for (const Row& row : section.rows) {
        labels.push_back(row.dataset.substr(row.family.empty() ? folder->size() : 0));
    }
    return labels;
}

std::string time_text(const Cell& cell) {
    if (cell.status == Status::timeout) {
        return '>' + figure(cell.seconds);
    }
    if (!cell.answered()) {
        return name(cell.status);
    }
    std::string text = figure(cell.seconds);
    if (cell.runs.size() > 1) {
        text += " ±" + fixed(50 * (cell.slowest - cell.fastest) / cell.seconds, 0) + '%';
    }
    return cell.solved() ? text : text + " ~";
}

Table overview(const Section& section, Measure measure) {
    Table table{"Solvers",
                "The mean is the geometric mean of the " + name(measure) +
                    " in seconds, shifted by " + fixed(shift_s, 2) +
                    ". An unsolved dataset counts as the time limit, which makes it a lower bound.",
                {"solver", "solved", "fastest", "suboptimal", "wrong", "timeout", "memory", "error",
                 "mean"}};
    for (std::size_t column = 0; column < section.columns.size(); ++column) {
        std::map<Status, std::size_t> counts;
        std::vector<double> seconds;
        for (const Row& row : section.rows) {
            if (const Cell& cell = row.cells[column]; row.counts()) {
                ++counts[cell.status];
                const bool timed = cell.solved() || cell.status == Status::timeout;
                seconds.push_back(timed ? cell.seconds : cell.typical().timeout_s);
            }
        }
        if (seconds.empty()) {
            continue;
        }
        Line& line = table.lines.emplace_back(
            Line{section.columns[column].solver,
                 std::to_string(counts[Status::ok]) + '/' + std::to_string(seconds.size()),
                 std::to_string(std::ranges::count(performance_ratios(section, column), 1.0))});
        for (const Status status :
             {Status::suboptimal, Status::wrong, Status::timeout, Status::memory, Status::error}) {
            line.push_back(std::to_string(counts[status]));
        }
        line.push_back((counts[Status::ok] < seconds.size() ? ">" : "") +
                       figure(geometric_mean(seconds, shift_s)));
    }
    return table;
}

Table times(const Section& section, const Line& labels, Measure measure) {
    Table table{"Times",
                "Median " + name(measure) +
                    " in seconds, ± half the range. > is a time-out, and ~ a suboptimal answer.",
                with_solvers({"dataset", "vertices", "arcs"}, section)};
    for (const Row& row : section.rows) {
        Line line{labels[table.lines.size()], row.counts() ? std::to_string(row.vertices) : "-",
                  row.counts() ? std::to_string(row.arcs) : "-"};
        for (const Cell& cell : row.cells) {
            line.push_back(time_text(cell));
        }
        table.lines.push_back(line);
    }
    return table;
}

std::string ratio_text(const Ratio& ratio) {
    if (ratio.at_least && ratio.at_most) {
        return "?";
    }
    return (ratio.at_least ? ">" : ratio.at_most ? "<" : "") + figure(ratio.value);
}

enum class Aggregate { mean, worst };

std::string aggregate(const Section& section, const std::vector<const Row*>& rows,
                      std::size_t column, Aggregate kind) {
    std::vector<Ratio> ratios;
    std::vector<double> values;
    for (const Row* row : rows) {
        if (const auto ratio = speed_up(section, *row, column)) {
            ratios.push_back(*ratio);
            values.push_back(ratio->value);
        }
    }
    if (ratios.empty()) {
        return "-";
    }
    Ratio result = std::ranges::min(ratios, {}, &Ratio::value);
    if (kind == Aggregate::mean) {
        result = {geometric_mean(values), std::ranges::any_of(ratios, &Ratio::at_least)};
    }
    result.at_most = std::ranges::any_of(ratios, &Ratio::at_most);
    const std::string share = fmt::format(" ({} of {})", ratios.size(), rows.size());
    return ratio_text(result) + (ratios.size() == rows.size() ? "" : share);
}

Table speed_ups(const Section& section, const Line& labels, Measure measure) {
    Table table{"Speed-up over the best peer",
                "The best peer's " + name(measure) +
                    " over the variant's. > and < are bounds from a time-out, and ? has both.",
                {"dataset", "best peer"},
                {},
                2};
    // The variants come first.
    const std::size_t variants = std::ranges::count(section.columns, false, &Column::peer);
    if (variants == 0 || variants == section.columns.size()) {
        return table;
    }
    table.header = with_solvers(table.header, section);
    table.header.resize(2 + variants);
    std::vector<const Row*> all;
    std::vector<const Row*> files;
    std::vector<const Row*> generated;
    for (std::size_t index = 0; index < section.rows.size(); ++index) {
        const Row& row = section.rows[index];
        if (!row.counts()) {
            continue;
        }
        all.push_back(&row);
        (row.family.empty() ? files : generated).push_back(&row);
        const auto best = best_peer(section, row);
        Line& line = table.lines.emplace_back(
            Line{labels[index], best ? section.columns[*best].solver : "-"});
        for (std::size_t column = 0; column < variants; ++column) {
            line.push_back(aggregate(section, {&row}, column, Aggregate::worst));
        }
    }
    const auto add = [&](const char* label, const std::vector<const Row*>& rows, Aggregate kind) {
        Line& line = table.lines.emplace_back(Line{label, ""});
        for (std::size_t column = 0; column < variants; ++column) {
            line.push_back(aggregate(section, rows, column, kind));
        }
    };
    if (all.size() > 1) {
        add("geometric mean", all, Aggregate::mean);
        if (!files.empty() && !generated.empty()) {
            add("geometric mean, files", files, Aggregate::mean);
            add("geometric mean, generated", generated, Aggregate::mean);
        }
        add("worst", all, Aggregate::worst);
    }
    return table;
}

Table memory(const Section& section, const Line& labels) {
    Table table{"Memory", "Median peak resident memory in MiB, and in bytes for each arc.",
                with_solvers({"dataset"}, section)};
    for (const Row& row : section.rows) {
        Line line{labels[table.lines.size()]};
        for (const Cell& cell : row.cells) {
            const double each = cell.peak_bytes / static_cast<double>(row.arcs);
            const std::string per_arc = row.arcs == 0 ? "" : fmt::format(" ({:.0f})", each);
            line.push_back(cell.answered() ? figure(cell.peak_bytes / (1 << 20)) + per_arc : "-");
        }
        table.lines.push_back(line);
    }
    return table;
}

Table slopes(const Section& section, Measure measure) {
    Table table{"Scaling",
                "The fitted k in: " + name(measure) +
                    " grows as vertices to the power k. Only finished runs are fitted.",
                with_solvers({"family"}, section)};
    for (const std::string& family : swept_families(section)) {
        Line& line = table.lines.emplace_back(Line{family});
        for (std::size_t column = 0; column < section.columns.size(); ++column) {
            const auto law = fit(scaling(section, family, column));
            line.push_back(law ? fixed(law->slope, 2) : "-");
        }
    }
    return table;
}

Table shortfalls(const Section& section, const Line& labels) {
    Table table{"Runs that were not ok",
                "One line for each dataset, solver and status.",
                {"dataset", "solver", "status", "runs", "detail"},
                {},
                5};
    for (std::size_t index = 0; index < section.rows.size(); ++index) {
        for (const Cell& cell : section.rows[index].cells) {
            std::map<Status, std::vector<const Record*>> failures;
            for (const Record& run : cell.runs) {
                failures[run.status].push_back(&run);
            }
            failures.erase(Status::ok);
            for (const auto& [status, runs] : failures) {
                const Record& run = *runs.front();
                table.lines.push_back(
                    {labels[index], run.solver, name(status),
                     std::to_string(runs.size()) + '/' + std::to_string(cell.runs.size()),
                     (run.gap ? "gap " + figure(100 * *run.gap) + "%: " : "") + run.message});
            }
        }
    }
    return table;
}

}  // namespace

std::vector<Table> tables(const Section& section, Measure measure) {
    const Line labels = labels_of(section);
    std::vector<Table> all{overview(section, measure),
                           times(section, labels, measure),
                           speed_ups(section, labels, measure),
                           slopes(section, measure),
                           memory(section, labels),
                           shortfalls(section, labels)};
    std::erase_if(all, [](const Table& table) { return table.lines.empty(); });
    return all;
}

}  // namespace potentia::report
