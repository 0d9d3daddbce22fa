#pragma once

#include <report/summary.hpp>

#include <optional>

namespace potentia::report {

struct Point {
    double x = 0;
    double y = 0;
};

/// The shift, which keeps the quickest datasets from deciding a mean.
inline constexpr double shift_s = 0.01;

/// exp(mean(log(value + shift))) - shift, of at least one value.
double geometric_mean(const std::vector<double>& values, double shift = 0);

/// A ratio of times, which a time-out makes a bound.
struct Ratio {
    double value = 0;
    bool at_least = false;
    bool at_most = false;
};

/// The column of the peer that solved the row fastest, or that may have if it had not timed out.
std::optional<std::size_t> best_peer(const Section& section, const Row& row);

/// The best peer's time over the column's. Nothing if either failed other than by time, or both
/// timed out.
std::optional<Ratio> speed_up(const Section& section, const Row& row, std::size_t column);

/// For each dataset that the column solved, its time over the best time, in rising order: the
/// steps of Dolan and Moré's performance profile.
std::vector<double> performance_ratios(const Section& section, std::size_t column);

/// The families that have more than one size.
std::vector<std::string> swept_families(const Section& section);

/// Vertices and seconds, for each graph of the family that the column answered.
std::vector<Point> scaling(const Section& section, const std::string& family, std::size_t column);

/// y = factor * x^slope
struct PowerLaw {
    double factor = 0;
    double slope = 0;
};

/// Least squares on the logarithms. Nothing without two different x.
std::optional<PowerLaw> fit(const std::vector<Point>& points);

}  // namespace potentia::report
