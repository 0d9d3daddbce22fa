#include <report/chart.hpp>
#include <report/text.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace potentia::report {
namespace {

std::string file_name(const std::string& words) {
    std::string name;
    for (const char letter : words) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
            name += letter;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    return name + ".svg";
}

Chart with_series(Chart chart, const Section& section) {
    for (const Column& column : section.columns) {
        chart.series.push_back({.label = column.solver});
    }
    return chart;
}

Chart profile(const Section& section, Measure measure) {
    const auto count = std::ranges::count_if(section.rows, &Row::counts);
    Chart chart =
        with_series({section.title + ": performance profile, " + std::to_string(count) +
                         (count == 1 ? " dataset" : " datasets"),
                     name(measure) + " as a multiple of the fastest", "datasets solved", true},
                    section);
    if (count == 0) {
        return chart;
    }
    double end = 2;
    for (std::size_t column = 0; column < chart.series.size(); ++column) {
        Series& series = chart.series[column];
        series.line.push_back({1, 0});
        double solved = 0;
        for (const double ratio : performance_ratios(section, column)) {
            series.line.push_back({ratio, series.line.back().y});
            series.line.push_back({ratio, ++solved / static_cast<double>(count)});
            end = std::max(end, ratio * 1.5);
        }
        // At most about eight marks, on the corners of the steps, and one at the last.
        const std::size_t stride = 2 * static_cast<std::size_t>(1 + count / 8);
        for (std::size_t index = (series.line.size() - 1) % stride; index < series.line.size();
             index += stride) {
            series.marks.push_back(series.line[index]);
        }
    }
    for (Series& series : chart.series) {
        series.line.push_back({end, series.line.back().y});
    }
    return chart;
}

Chart growth(const Section& section, const std::string& family, Measure measure) {
    Chart chart = with_series(
        {section.title + ": scaling on " + family, "vertices", name(measure) + " (s)"}, section);
    for (std::size_t column = 0; column < chart.series.size(); ++column) {
        Series& series = chart.series[column];
        series.marks = scaling(section, family, column);
        if (const auto law = fit(series.marks)) {
            series.label += " (" + fixed(law->slope, 2) + ')';
            for (const Point end : {series.marks.front(), series.marks.back()}) {
                series.line.push_back({end.x, law->factor * std::pow(end.x, law->slope)});
            }
        }
        for (const Row& row : section.rows) {
            if (const Cell& cell = row.cells[column];
                row.family == family && row.counts() && cell.status == Status::timeout) {
                series.bounds.push_back({static_cast<double>(row.vertices), cell.seconds});
            }
        }
    }
    return chart;
}

Chart quality(const Section& section, Measure measure) {
    Chart chart = with_series(
        {section.title + ": time against gap", name(measure) + " (s)", "gap to the optimum", true},
        section);
    bool has_any = false;
    for (std::size_t column = 0; column < chart.series.size(); ++column) {
        has_any = has_any || has_gaps(section, column);
        for (const Row& row : section.rows) {
            if (const std::optional<double> gap = gap_of(row.cells[column])) {
                chart.series[column].marks.push_back({row.cells[column].seconds, *gap});
            }
        }
    }
    return has_any ? chart : Chart();
}

Chart memory(const Section& section) {
    Chart chart = with_series({section.title + ": memory", "arcs", "peak memory (MiB)"}, section);
    for (const Row& row : section.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (const Cell& cell = row.cells[column];
                row.arcs > 0 && cell.answered() && cell.peak_bytes > 0) {
                chart.series[column].marks.push_back(
                    {static_cast<double>(row.arcs), cell.peak_bytes / (1 << 20)});
            }
        }
    }
    return chart;
}

}  // namespace

std::vector<Plot> plots(const Section& section, Measure measure) {
    std::vector<Plot> all;
    const auto add = [&](const std::string& name, const char* caption, const Chart& chart) {
        if (std::string svg = to_svg(chart); !svg.empty()) {
            all.push_back(
                {file_name(section.name + ' ' + name), chart.title, caption, std::move(svg)});
        }
    };
    add("profile",
        "The share of datasets solved to optimality within a multiple of the fastest solver's "
        "time (Dolan and Moré). Higher is better.",
        profile(section, measure));
    for (const std::string& family : swept_families(section)) {
        add("scaling " + family,
            "Medians, and the fitted line with its slope in brackets. An arrow is a time-out, "
            "and is not fitted.",
            growth(section, family, measure));
    }
    add("gaps", "A mark for each answer. Lower and further left is better.",
        quality(section, measure));
    add("memory", "The peak resident memory of each solver's process on each dataset.",
        memory(section));
    return all;
}

}  // namespace potentia::report
