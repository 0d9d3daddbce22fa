#include <report/tables.hpp>

#include <report/statistics.hpp>
#include <report/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace potentia::report {
namespace {

using Line = Table::Line;

Line with_solvers(Line header, const Section& section) {
    for (const Column& column : section.columns) {
        header.push_back(column.solver);
    }
    return header;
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
        text += cell.spread() < 10 ? " ±" + fixed(100 * cell.spread(), 0) + '%' : " ±>999%";
    }
    return text + (cell.is_noisy() ? " !" : "") + (cell.solved() ? "" : " ~");
}

/// Empty if the repeats give the figure no width, as single runs do.
std::string interval_text(const std::function<double(std::size_t)>& value,
                          std::string (*text)(double) = figure) {
    const auto [low, high] = interval_of(value);
    return low == high ? "" : " [" + text(low) + ", " + text(high) + ']';
}

/// Over the datasets that count. A failure other than by time counts as the time limit.
double mean_time(const Section& section, std::size_t column, std::size_t draw) {
    std::vector<double> seconds;
    for (const Row& row : section.rows) {
        if (const Cell& cell = row.cells[column]; row.counts()) {
            const bool timed = cell.answered() || cell.status == Status::timeout;
            seconds.push_back(timed ? cell.time(draw) : cell.typical().timeout_s);
        }
    }
    return geometric_mean(seconds, shift_s);
}

Table overview(const Section& section, Measure measure) {
    Table table{"Solvers",
                "The mean is the geometric mean of the " + name(measure) +
                    " in seconds, shifted by " + fixed(shift_s, 2) +
                    ", with its 95% interval. A dataset with no answer counts as the time limit, "
                    "which makes it a lower bound. Fastest means by more than the noise.",
                {"solver", "solved", "fastest", "suboptimal", "wrong", "timeout", "memory", "error",
                 "mean"}};
    const auto total = std::ranges::count_if(section.rows, &Row::counts);
    for (std::size_t column = 0; total > 0 && column < section.columns.size(); ++column) {
        std::map<Status, std::ptrdiff_t> counts;
        std::size_t wins = 0;
        for (const Row& row : section.rows) {
            counts[row.cells[column].status] += row.counts() ? 1 : 0;
            wins += is_clearly_fastest(row, column) ? 1 : 0;
        }
        Line& line = table.lines.emplace_back(Line{section.columns[column].solver,
                                                   fmt::format("{}/{}", counts[Status::ok], total),
                                                   std::to_string(wins)});
        for (const Status status :
             {Status::suboptimal, Status::wrong, Status::timeout, Status::memory, Status::error}) {
            line.push_back(std::to_string(counts[status]));
        }
        const auto mean = [&](std::size_t draw) { return mean_time(section, column, draw); };
        line.push_back((counts[Status::ok] + counts[Status::suboptimal] < total ? ">" : "") +
                       figure(mean(0)) + interval_text(mean));
    }
    return table;
}

Table times(const Section& section, Measure measure) {
    Table table{"Times",
                "Median " + name(measure) +
                    " in seconds, ± half its interval, with the best of each row marked. > is a "
                    "time-out, ! a noisy time, and ~ a suboptimal answer.",
                with_solvers({"dataset", "vertices", "arcs"}, section)};
    for (const Row& row : section.rows) {
        Line line{row.label, row.counts() ? std::to_string(row.vertices) : "-",
                  row.counts() ? std::to_string(row.arcs) : "-"};
        const Cell& best = *std::ranges::min_element(row.cells, {}, [](const Cell& cell) {
            return std::pair(!cell.solved(), cell.seconds);
        });
        for (const Cell& cell : row.cells) {
            if (row.cells.size() > 1 && cell.solved() && cell.seconds == best.seconds) {
                table.best.emplace(table.lines.size(), line.size());
            }
            line.push_back(time_text(cell));
        }
        table.lines.push_back(line);
    }
    return table;
}

using Rows = std::vector<const Row*>;

enum class Aggregate { mean, worst };

std::vector<Ratio> ratios_of(const Rows& rows, const Contest& contest, std::size_t draw) {
    std::vector<Ratio> ratios;
    for (const Row* row : rows) {
        if (const auto ratio = speed_up(*row, contest, draw)) {
            ratios.push_back(*ratio);
        }
    }
    return ratios;
}

std::string aggregate(const Rows& rows, const Contest& contest, Aggregate kind) {
    const std::vector<Ratio> ratios = ratios_of(rows, contest, 0);
    if (ratios.empty()) {
        return "-";
    }
    Ratio result = std::ranges::min(ratios, {}, &Ratio::value);
    std::string interval;
    if (kind == Aggregate::mean) {
        const auto mean = [&](std::size_t draw) {
            std::vector<double> values;
            std::ranges::transform(ratios_of(rows, contest, draw), std::back_inserter(values),
                                   &Ratio::value);
            return values.empty() ? result.value : geometric_mean(values);
        };
        result = {mean(0), std::ranges::any_of(ratios, &Ratio::at_least)};
        result.is_noisy = std::ranges::any_of(ratios, &Ratio::is_noisy);
        interval = interval_text(mean);
    }
    result.at_most = std::ranges::any_of(ratios, &Ratio::at_most);
    const std::string bound = result.at_least ? ">" : result.at_most ? "<" : "";
    return (result.at_least && result.at_most ? "?" : bound + figure(result.value) + interval) +
           (result.is_noisy ? " !" : "") +
           (std::ranges::any_of(ratios, &Ratio::is_suboptimal) ? " ~" : "") +
           (ratios.size() == rows.size() ? ""
                                         : fmt::format(" ({} of {})", ratios.size(), rows.size()));
}

/// Names the table, and gives the contest of each of its columns of figures.
std::vector<Contest> head_speed_ups(Table& table, const Section& section, Measure measure) {
    std::vector<Contest> contests;
    for (std::size_t column = 0; column < section.columns.size(); ++column) {
        if (const Contest contest = contest_of(section, column); !contest.rivals.empty()) {
            contests.push_back(contest);
            table.header.push_back(section.columns[column].solver);
        }
    }
    if (!section.subject || contests.empty()) {
        table.title = "Speed-up over the best peer";
        table.caption = "The best peer's " + name(measure) + " over the variant's.";
        return contests;
    }
    const std::string& subject = section.columns[*section.subject].solver;
    table.title = "Speed-up of " + subject;
    table.caption = "Each other solver's " + name(measure) + " over that of " + subject + '.';
    table.header = {"dataset", "best other", "the best"};
    for (const std::size_t rival : contest_of(section, *section.subject).rivals) {
        contests.push_back({*section.subject, {rival}});
        table.header.push_back(section.columns[rival].solver);
    }
    return contests;
}

Table speed_ups(const Section& section, Measure measure) {
    Table table{"", "", {"dataset", "best peer"}, {}, 2};
    const std::vector<Contest> contests = head_speed_ups(table, section, measure);
    if (contests.empty()) {
        return table;
    }
    table.caption +=
        " > and < are bounds from a time-out, and ? has both. ! rests on a noisy time, and ~ on a "
        "suboptimal answer. A mean has its 95% interval.";
    const auto add = [&](Line line, const Rows& rows, Aggregate kind) {
        for (const Contest& contest : contests) {
            line.push_back(aggregate(rows, contest, kind));
        }
        table.lines.push_back(line);
    };
    Rows all;
    Rows files;
    Rows generated;
    for (const Row& row : section.rows) {
        if (row.counts()) {
            all.push_back(&row);
            (row.family.empty() ? files : generated).push_back(&row);
            const auto best = best_rival(row, contests.front());
            add({row.label, best ? section.columns[*best].solver : "-"}, {&row}, Aggregate::worst);
        }
    }
    if (all.size() > 1) {
        add({"geometric mean", ""}, all, Aggregate::mean);
        if (!files.empty() && !generated.empty()) {
            add({"geometric mean, files", ""}, files, Aggregate::mean);
            add({"geometric mean, generated", ""}, generated, Aggregate::mean);
        }
        add({"worst", ""}, all, Aggregate::worst);
    }
    return table;
}

Table gaps(const Section& section) {
    Table table{"Gaps", "How much more than the optimum an answer costs, in percent.", {"dataset"}};
    Line labels;
    std::ranges::transform(section.rows, std::back_inserter(labels), &Row::label);
    labels.insert(labels.end(), {"mean", "worst"});
    for (std::size_t column = 0; column < section.columns.size(); ++column) {
        if (!has_gaps(section, column)) {
            continue;
        }
        table.header.push_back(section.columns[column].solver);
        Line texts;
        std::vector<double> known;
        for (const Row& row : section.rows) {
            const std::optional<double> gap = gap_of(row.cells[column]);
            texts.push_back(gap ? figure(known.emplace_back(100 * *gap)) : "-");
        }
        const double sum = std::accumulate(known.begin(), known.end(), 0.0);
        texts.push_back(known.empty() ? "-" : figure(sum / static_cast<double>(known.size())));
        texts.push_back(known.empty() ? "-" : figure(std::ranges::max(known)));
        table.lines.resize(labels.size(), {""});
        for (std::size_t index = 0; index < labels.size(); ++index) {
            table.lines[index].front() = labels[index];
            table.lines[index].push_back(texts[index]);
        }
    }
    return table;
}

Table peak_memory(const Section& section) {
    Table table{"Memory", "Median peak resident memory in MiB, and in bytes for each arc.",
                with_solvers({"dataset"}, section)};
    for (const Row& row : section.rows) {
        Line line{row.label};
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
                    " grows as vertices to the power k, with its 95% interval. Only finished runs "
                    "are fitted.",
                with_solvers({"family"}, section)};
    for (const std::string& family : swept_families(section)) {
        Line& line = table.lines.emplace_back(Line{family});
        for (std::size_t column = 0; column < section.columns.size(); ++column) {
            const auto law = fit(scaling(section, family, column));
            const auto slope = [&](std::size_t draw) {
                return fit(scaling(section, family, column, draw))->slope;
            };
            const auto text = [](double value) { return fixed(value, 2); };
            line.push_back(law ? text(law->slope) + interval_text(slope, text) : "-");
        }
    }
    return table;
}

Table shortfalls(const Section& section) {
    Table table{"Runs that failed",
                "One line for each dataset, solver and status.",
                {"dataset", "solver", "status", "runs", "detail"},
                {},
                5};
    for (const Row& row : section.rows) {
        for (const Cell& cell : row.cells) {
            std::map<Status, std::vector<const Record*>> failures;
            for (const Record& run : cell.runs) {
                failures[run.status].push_back(&run);
            }
            failures.erase(Status::ok);
            failures.erase(Status::suboptimal);
            for (const auto& [status, runs] : failures) {
                const Record& run = *runs.front();
                table.lines.push_back(
                    {row.label, run.solver, name(status),
                     std::to_string(runs.size()) + '/' + std::to_string(cell.runs.size()),
                     run.message});
            }
        }
    }
    return table;
}

}  // namespace

std::vector<Table> tables(const Section& section, Measure measure) {
    std::vector<Table> all{overview(section, measure),  times(section, measure),
                           speed_ups(section, measure), gaps(section),
                           slopes(section, measure),    peak_memory(section),
                           shortfalls(section)};
    std::erase_if(all, [](const Table& table) { return table.lines.empty(); });
    return all;
}

}  // namespace potentia::report
