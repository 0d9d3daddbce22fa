#pragma once

#include <report/statistics.hpp>
#include <report/summary.hpp>

namespace potentia::report {

struct Series {
    std::string label;
    std::vector<Point> line = {};
    std::vector<Point> marks = {};
    /// Lower bounds, drawn as arrows.
    std::vector<Point> bounds = {};
};

/// The x axis is logarithmic. So is the y axis, unless it is a share, shown in percent from 0.
struct Chart {
    /// For screen readers. It is not drawn, since a paper has its own caption.
    std::string title;
    std::string x_label;
    std::string y_label;
    bool y_is_share = false;
    std::vector<Series> series = {};
};

/// Stands alone as a file, or inside HTML. Empty if the chart has no points.
std::string to_svg(const Chart& chart);

struct Plot {
    /// Of letters, digits and hyphens, then ".svg".
    std::string file_name;
    std::string title;
    std::string caption;
    std::string svg;
};

/// The performance profile, a scaling plot for each family with a sweep of sizes, time against
/// gap if any answer has one, and memory.
std::vector<Plot> plots(const Section& section, Measure measure);

}  // namespace potentia::report
