// With stock, x = max(0, wanted + A x) is a linear complementarity problem. I - A is an M-matrix,
// so solving for the items that run short, and again while that changes which they are, finds its
// one solution (Chandrasekaran, 1970). Floating point finds those items first, so that once is
// enough.
//
// A loop too large to solve exactly is solved by corrections: the residual is worked out exactly,
// and floating point solves for what it lacks, which gains many digits each time (Moler, 1967).

#include <potentia/requirements/detail/loop_system.hpp>

#include <potentia/graph/error.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace potentia::requirements::detail {
namespace {

/// Of the determinant of a loop that is solved exactly.
constexpr std::size_t most_digits = 2000;
/// In floating point a loop must have this share of what it makes left over, or rounding could hide
/// that it has none.
constexpr double least_surplus = 1e-9;

std::vector<double> doubles_of(const Numbers& values) {
    std::vector<double> doubles(values.size());
    std::ranges::transform(values, doubles.begin(), &Number::to_double);
    return doubles;
}

Number number_of(double value) {
    return std::isfinite(value) ? Number::from_double(value) : throw BeyondDoubles();
}

/// An estimate from the digits that make each product's recipe whole.
bool has_short_determinant(std::uint32_t size, const std::vector<Entry>& entries) {
    std::vector<std::size_t> digits(size);
    Numbers scales(size, 1);
    for (const auto& [material, product, per_unit] : entries) {
        if (digits[product] <= most_digits && per_unit.str().size() <= 2 * most_digits) {
            scales[product] *= (per_unit * scales[product]).denominator();
        }
        digits[product] =
            std::max({digits[product], scales[product].str().size(), per_unit.str().size() / 2});
    }
    return std::reduce(digits.begin(), digits.end()) <= most_digits;
}

}  // namespace

Loop::Loop(std::uint32_t size, std::vector<Entry> entries, bool may_be_exact)
    : size_(size),
      entries_(std::move(entries)),
      is_exact_(may_be_exact && has_short_determinant(size, entries_)) {}

void Loop::restrict_to(const Shortage& is_short) {
    if (std::exchange(is_short_, is_short) != is_short) {
        short_entries_.clear();
        std::ranges::copy_if(entries_, std::back_inserter(short_entries_), [&](const Entry& entry) {
            return is_short[entry.material] && is_short[entry.product];
        });
        exact_.reset();
        near_.emplace(size_, short_entries_);
    }
}

std::optional<Numbers> Loop::worths() {
    restrict_to(Shortage(size_, true));
    if (is_exact_) {
        return exact_.emplace(size_, entries_).is_productive()
                   ? std::optional(exact_->solve(Numbers(size_, 1), true).first)
                   : std::nullopt;
    }
    // Each worth exceeds that of its materials by a margin. A first roll-up puts the margins in
    // proportion to the worths, whatever the items' units.
    const std::vector<double> margins = near_->solve(std::vector<double>(size_, 1), true);
    if (!std::ranges::all_of(margins,
                             [](double margin) { return std::isfinite(margin) && margin > 0; })) {
        return std::nullopt;
    }
    Numbers worths;
    for (const double worth : near_->solve(margins, true)) {
        if (!(worth > 0 && margins[worths.size()] >= least_surplus * worth)) {
            return std::nullopt;
        }
        worths.push_back(number_of(worth));
    }
    return worths;
}

/// Between solves, each shortage is passed on to its materials, and passed on again as it grows,
/// for some tens of passes over the loop. So a long loop with stock needs few solves.
Loop::Shortage Loop::guess_shortage(const Numbers& wanted) {
    std::vector<std::vector<std::pair<std::uint32_t, double>>> inputs(size_);
    for (const auto& [material, product, per_unit] : entries_) {
        inputs[product].emplace_back(material, per_unit.to_double());
    }
    Shortage is_short(size_);
    std::vector<double> net(size_);
    for (Shortage solved = is_short;; solved = is_short) {
        std::vector<double> need = doubles_of(wanted);
        std::vector<double> passed_on(size_);
        std::deque<std::uint32_t> queue;
        std::vector<bool> is_queued(size_);
        std::int64_t credit = 40 * std::ssize(entries_);
        const auto inspect = [&](std::uint32_t item) {
            if (!is_queued[item] && need[item] > passed_on[item] * (1 + 1e-9) &&
                (credit > 0 || !is_short[item])) {
                is_queued[item] = is_short[item] = true;
                queue.push_back(item);
            }
        };
        const auto pass_on = [&](std::uint32_t product, double total) {
            const double more = total - std::exchange(passed_on[product], total);
            for (const auto& [material, per_unit] : inputs[product]) {
                need[material] += per_unit * more;
                --credit;
            }
        };
        for (std::uint32_t item = 0; item < size_; ++item) {
            pass_on(item, std::max(0.0, net[item]));
        }
        for (std::uint32_t item = 0; item < size_; ++item) {
            inspect(item);
        }
        for (; !queue.empty(); queue.pop_front()) {
            is_queued[queue.front()] = false;
            pass_on(queue.front(), need[queue.front()]);
            for (const auto& input : inputs[queue.front()]) {
                inspect(input.first);
            }
        }
        if (is_short == solved) {
            return is_short;
        }
        restrict_to(is_short);
        for (std::uint32_t item = 0; item < size_; ++item) {
            net[item] = is_short[item] ? wanted[item].to_double() : 0;
        }
        net = near_->solve(net, false);
    }
}

/// wanted + A x - x
Numbers Loop::residual(const Numbers& wanted, const Numbers& x, bool transposed) const {
    Numbers rest(size_);
    for (const auto& [material, product, per_unit] : entries_) {
        rest[transposed ? product : material] += per_unit * x[transposed ? material : product];
    }
    for (std::uint32_t item = 0; item < size_; ++item) {
        rest[item] += wanted[item] - x[item];
    }
    return rest;
}

std::pair<Numbers, Numbers> Loop::refine(const Numbers& wanted, bool transposed, double precision) {
    const bool has_stock = std::ranges::min(wanted) < 0;
    Shortage is_short =
        has_stock ? guess_shortage(wanted) : Shortage(size_, std::ranges::max(wanted) > 0);
    Numbers x(size_);
    Numbers rest = wanted;
    constexpr int most_corrections = 30;
    for (int round = 0; is_exact_ || round < most_corrections; ++round) {
        restrict_to(is_short);
        const auto on_short = [&](Numbers values) {
            for (std::uint32_t item = 0; item < size_; ++item) {
                values[item] = is_short[item] ? values[item] : 0;
            }
            return values;
        };
        if (is_exact_) {
            const auto [multiples, divisor] =
                (exact_ ? *exact_ : exact_.emplace(size_, short_entries_))
                    .solve(on_short(wanted), transposed);
            std::ranges::transform(multiples, x.begin(), [by = divisor](const Number& multiple) {
                return multiple / by;
            });
            if (!has_stock) {
                return {x, x};
            }
        } else {
            std::ranges::transform(
                x, near_->solve(doubles_of(on_short(rest)), transposed), x.begin(),
                [](const Number& value, double change) { return value + number_of(change); });
        }
        rest = residual(wanted, x, transposed);
        for (std::uint32_t item = 0; has_stock && item < size_; ++item) {
            is_short[item] = x[item] + rest[item] > 0;
        }
        if (is_short != is_short_) {
            x = on_short(x);
            rest = residual(wanted, x, transposed);
        } else if (const auto bounds = widened(x, on_short(rest), transposed, precision)) {
            return *bounds;
        }
    }
    throw BeyondDoubles();
}

/// y solves y = x + A y, so moving x by c y either way moves its residual by c x the other way.
/// A c that outweighs each item's residual makes bounds. Nothing if they would be too far apart.
std::optional<std::pair<Numbers, Numbers>> Loop::widened(const Numbers& x, const Numbers& rest,
                                                         bool transposed, double precision) {
    double share = 0;
    for (std::uint32_t item = 0; item < size_; ++item) {
        if (rest[item] != 0) {
            share = std::max(share, x[item] > 0 ? abs(rest[item] / x[item]).to_double() : 1);
        }
    }
    std::pair bounds{x, x};
    if (std::ranges::count(rest, 0) == size_) {
        return bounds;
    }
    if (share > precision) {
        return std::nullopt;
    }
    const std::vector<double> y = near_->solve(doubles_of(x), transposed);
    const Number c = potentia::detail::rounded(number_of(4 * std::max(share, 1e-300)), 1);
    for (std::uint32_t item = 0; item < size_; ++item) {
        const Number room = c * number_of(y[item]);
        if (room > x[item] * Number::from_double(precision)) {
            return std::nullopt;
        }
        bounds.first[item] -= room;
        bounds.second[item] += room;
    }
    return bounds;
}

const std::pair<Numbers, Numbers>& Loop::enclose(const Numbers& wanted, bool transposed,
                                                 double precision) {
    if (asked_ != std::tie(wanted, transposed, precision)) {
        try {
            enclosure_ = refine(wanted, transposed, precision);
        } catch (const LimitError&) {
            is_exact_ = false;
            enclosure_ = refine(wanted, transposed, precision);
        }
        asked_ = {wanted, transposed, precision};
    }
    return enclosure_;
}

}  // namespace potentia::requirements::detail
