#include <report/statistics.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace potentia::report {
namespace {

bool has_time(const Cell& cell) {
    return cell.solved() || cell.status == Status::timeout;
}

}  // namespace

double geometric_mean(const std::vector<double>& values, double shift) {
    double sum = 0;
    for (const double value : values) {
        sum += std::log(value + shift);
    }
    return std::exp(sum / static_cast<double>(values.size())) - shift;
}

std::optional<std::size_t> best_peer(const Section& section, const Row& row) {
    std::optional<std::size_t> best;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (section.columns[column].peer && has_time(row.cells[column]) &&
            (!best || row.cells[column].seconds < row.cells[*best].seconds)) {
            best = column;
        }
    }
    return best;
}

std::optional<Ratio> speed_up(const Section& section, const Row& row, std::size_t column) {
    const std::optional<std::size_t> best = best_peer(section, row);
    const Cell& ours = row.cells[column];
    if (!best || !has_time(ours) || (!ours.solved() && !row.cells[*best].solved())) {
        return std::nullopt;
    }
    const Cell& theirs = row.cells[*best];
    return Ratio{theirs.seconds / ours.seconds, !theirs.solved(), !ours.solved()};
}

std::vector<double> performance_ratios(const Section& section, std::size_t column) {
    std::vector<double> ratios;
    for (const Row& row : section.rows) {
        if (const Cell& own = row.cells[column]; own.solved()) {
            double best = own.seconds;
            for (const Cell& cell : row.cells) {
                best = cell.solved() ? std::min(best, cell.seconds) : best;
            }
            ratios.push_back(own.seconds / best);
        }
    }
    std::ranges::sort(ratios);
    return ratios;
}

std::vector<std::string> swept_families(const Section& section) {
    std::map<std::string, std::set<std::uint64_t>> sizes;
    for (const Row& row : section.rows) {
        if (!row.family.empty() && row.counts()) {
            sizes[row.family].insert(row.vertices);
        }
    }
    std::vector<std::string> families;
    for (const auto& [family, its_sizes] : sizes) {
        if (its_sizes.size() > 1) {
            families.push_back(family);
        }
    }
    return families;
}

std::vector<Point> scaling(const Section& section, const std::string& family, std::size_t column) {
    std::vector<Point> points;
    for (const Row& row : section.rows) {
        if (row.family == family && row.counts() && row.cells[column].answered()) {
            points.push_back({static_cast<double>(row.vertices), row.cells[column].seconds});
        }
    }
    return points;
}

std::optional<PowerLaw> fit(const std::vector<Point>& points) {
    if (std::ranges::all_of(points, [&](Point point) { return point.x == points.front().x; })) {
        return std::nullopt;
    }
    Point mean;
    for (const Point point : points) {
        mean.x += std::log(point.x) / static_cast<double>(points.size());
        mean.y += std::log(point.y) / static_cast<double>(points.size());
    }
    double covariance = 0;
    double variance = 0;
    for (const Point point : points) {
        const double dx = std::log(point.x) - mean.x;
        covariance += dx * (std::log(point.y) - mean.y);
        variance += dx * dx;
    }
    const double slope = covariance / variance;
    return PowerLaw{std::exp(mean.y - slope * mean.x), slope};
}

}  // namespace potentia::report
