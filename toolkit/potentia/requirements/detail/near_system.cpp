#include <potentia/requirements/detail/loop_system.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace potentia::requirements::detail {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

NearSystem::NearSystem(std::uint32_t size, const std::vector<Entry>& entries) : size_(size) {
    for (const auto& [material, product, per_unit] : entries) {
        entries_.push_back({material, product, per_unit.to_double()});
    }
}

std::vector<double> NearSystem::solve(const std::vector<double>& b, bool transposed) {
    // The factors of a large tangle fill in, at a cost that grows as the cube of its size.
    constexpr std::uint32_t large = 1000;
    if (!lu_ && size_ > large) {
        std::vector<double> gains(size_);
        std::vector<double> losses(size_);
        for (std::uint32_t at = 0; at < size_; ++at) {
            (b[at] < 0 ? losses : gains)[at] = std::abs(b[at]);
        }
        auto sum = sum_series(gains, transposed);
        if (const auto less = sum ? sum_series(losses, transposed) : std::nullopt) {
            std::ranges::transform(*sum, *less, sum->begin(), std::minus<>());
            return std::move(*sum);
        }
    }
    if (!lu_) {
        auto entries = entries_;
        for (auto& entry : entries) {
            entry.value = -entry.value;
        }
        for (std::uint32_t at = 0; at < size_; ++at) {
            entries.push_back({at, at, 1});
        }
        is_singular_ = !lu_.emplace().factorise(size_, entries);
    }
    return is_singular_ ? std::vector(size_, infinity) : substitute(b, transposed);
}

/// Sums (b + B b + B B b + ...) / 2 for b >= 0, with B = (I + A) / 2, which cannot oscillate. If a
/// step multiplies every item's term by between `least` and `most`, so does each later step
/// (Collatz, 1942). In a tangle those two soon meet, and the rest is a geometric series, however
/// little the loops keep; or they show that it diverges. Nothing if they do not meet.
std::optional<std::vector<double>> NearSystem::sum_series(std::vector<double> term,
                                                          bool transposed) const {
    // A loop with few arcs is cheap to factorise.
    const int most_terms = entries_.size() > 2 * std::size_t{size_} ? 20'000 : 1000;
    std::vector<double> sum(size_);
    std::vector<double> next;
    for (int count = 0; count < most_terms; ++count) {
        next = term;
        for (const auto& [row, column, value] : entries_) {
            next[transposed ? column : row] += value * term[transposed ? row : column];
        }
        double least = infinity;
        double most = 0;
        double newest = 0;
        for (std::uint32_t at = 0; at < size_; ++at) {
            // Arithmetic on a term that is nearly too small for a double is slow.
            next[at] = next[at] < 1e-300 ? 0 : next[at] / 2;
            sum[at] += term[at] / 2;
            if (next[at] > 0) {
                least = std::min(least, next[at] / term[at]);
                most = std::max(most, next[at] / term[at]);
                newest = std::max(newest, next[at] / sum[at]);
            }
        }
        if (most > 0 && least >= 1 && least < infinity) {
            return std::vector(size_, infinity);
        }
        const double doubt = newest * (1 / (1 - most) - 1 / (1 - std::min(least, most)));
        if (most < 1 && (doubt < 1e-13 || most - least < 1e-15)) {
            for (std::uint32_t at = 0; at < size_; ++at) {
                sum[at] += next[at] / 2 / (1 - most);
            }
            return sum;
        }
        term.swap(next);
    }
    return std::nullopt;
}

/// Pivoting keeps the error small beside the greatest amount only. Refinement makes it small beside
/// each amount, which matters when a bill mixes tonnes and milligrams.
std::vector<double> NearSystem::substitute(const std::vector<double>& b, bool transposed) const {
    constexpr int steps = 4;
    std::vector<double> x(size_);
    for (int step = 0; step < steps; ++step) {
        std::vector<long double> rest(b.begin(), b.end());
        std::ranges::transform(rest, x, rest.begin(), std::minus<>());
        for (const auto& [row, column, value] : entries_) {
            rest[transposed ? column : row] +=
                static_cast<long double>(value) * x[transposed ? row : column];
        }
        std::vector<double> change(rest.begin(), rest.end());
        lu_->solve(change, transposed);
        std::ranges::transform(x, change, x.begin(), std::plus<>());
    }
    return x;
}

}  // namespace potentia::requirements::detail
