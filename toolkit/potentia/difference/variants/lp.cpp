// The revised simplex method (Dantzig and Orchard-Hays, 1954) on Eigen's sparse LU. It knows
// nothing of trees or paths, and shares no solving code with the flow variants. It solves
//
//     max l'f - M 1't   subject to   B'f + s - t = supply + epsilon 1,   f, s, t >= 0,
//
// whose prices are the ranks: they minimise (supply + epsilon 1)'a subject to Ba >= l and
// 0 <= a <= M. The infinitesimal epsilon picks the least optimal ranking. It also keeps every basic
// value above 0, so each pivot gains and no basis comes twice.
//
// The matrix is totally unimodular, so the solves give small whole numbers, and rounding them loses
// nothing. The basic values, which may be of any size, never pass through floating point.

#include <potentia/difference/detail/methods.hpp>
#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/graph/detail/sparse_lu.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace potentia::difference::detail {
namespace {

constexpr std::int64_t pivots_per_factorisation = 64;

/// The inverse of a simplex basis in product form: sparse LU factors, then one elementary matrix
/// for each column that has been replaced since.
class Basis {
public:
    void factorise(std::uint32_t size, std::span<const potentia::detail::SparseLu::Entry> entries) {
        if (!factors_.factorise(size, entries)) {
            throw std::logic_error("the simplex basis is singular");
        }
        updates_.clear();
    }

    /// Replaces b by the x with B x = b.
    void solve(std::vector<double>& b) const {
        factors_.solve(b);
        for (const auto& [pivot, others] : updates_) {
            const double x = b[pivot.position] /= pivot.value;
            if (x != 0) {
                for (const auto [position, value] : others) {
                    b[position] -= value * x;
                }
            }
        }
    }
    /// Replaces b by the y with B' y = b.
    void solve_transposed(std::vector<double>& b) const {
        for (const Update& update : std::views::reverse(updates_)) {
            double& y = b[update.pivot.position];
            for (const auto [position, value] : update.others) {
                y -= value * b[position];
            }
            y /= update.pivot.value;
        }
        factors_.solve(b, /*transposed=*/true);
    }

    /// Replaces the column at `position` by the one for which solve() gave `solved`.
    void replace(std::uint32_t position, const std::vector<double>& solved) {
        Update& update = updates_.emplace_back(Update{{position, solved[position]}, {}});
        for (std::uint32_t other = 0; other < solved.size(); ++other) {
            if (other != position && solved[other] != 0) {
                update.others.push_back({other, solved[other]});
            }
        }
    }

private:
    struct Term {
        std::uint32_t position;
        double value;
    };
    struct Update {
        Term pivot;
        std::vector<Term> others;
    };

    potentia::detail::SparseLu factors_;
    std::vector<Update> updates_;
};

/// A column has at most one entry +1 and one entry -1.
struct Column {
    Vertex plus;
    Vertex minus;
    Rank profit;
};

/// whole + epsilons * epsilon
struct Value {
    Number whole;
    std::int64_t epsilons;

    friend auto operator<=>(const Value&, const Value&) = default;
};

class RevisedSimplex {
public:
    explicit RevisedSimplex(const System& system) : size_(system.size()), prices_(size_) {
        Rank longest = 0;
        for (const auto [tail, head, gap] : system.rows) {
            columns_.push_back({tail, head, gap});
            longest = std::max(longest, std::abs(gap));
        }
        const Rank ceiling = longest * size_ + 1;
        for (Vertex vertex = 0; vertex < size_; ++vertex) {
            const bool is_short = system.supply[vertex] < 0;
            basic_.push_back(columns_.size() + (is_short ? 1 : 0));
            values_.push_back({abs(system.supply[vertex]), is_short ? -1 : 1});
            columns_.push_back({vertex, none, 0});
            columns_.push_back({none, vertex, -ceiling});
        }
    }

    Solution solve(ArcIndex row_count, const Options& options) {
        std::int64_t pivots = 0;
        for (; size_ > 0; ++pivots) {
            if (pivots % pivots_per_factorisation == 0) {
                factorise();
                potentia::detail::report_progress(options, share_done(row_count));
            }
            update_prices();
            const std::size_t entering = most_profitable();
            if (entering == columns_.size()) {
                break;
            }
            pivot(entering);
        }
        Solution optimum{prices_, std::vector<Number>(row_count), {{"pivots", pivots}}};
        for (Vertex position = 0; position < size_; ++position) {
            if (basic_[position] < row_count) {
                optimum.flows[basic_[position]] = values_[position].whole;
            } else if (values_[position].whole != 0) {
                throw NoFlow();
            }
        }
        return optimum;
    }

private:
    template <class Put>
    static void for_each_entry(const Column& column, Put put) {
        if (column.plus != none) {
            put(column.plus, 1.0);
        }
        if (column.minus != none) {
            put(column.minus, -1.0);
        }
    }

    double share_done(ArcIndex row_count) const {
        const auto rows = std::ranges::count_if(basic_, [&](auto c) { return c < row_count; });
        return static_cast<double>(rows) / size_;
    }

    void factorise() {
        std::vector<potentia::detail::SparseLu::Entry> entries;
        for (Vertex position = 0; position < size_; ++position) {
            for_each_entry(columns_[basic_[position]], [&](Vertex row, double value) {
                entries.push_back({row, position, value});
            });
        }
        basis_.factorise(size_, entries);
    }

    void update_prices() {
        std::vector<double> profits(size_);
        for (Vertex position = 0; position < size_; ++position) {
            profits[position] = static_cast<double>(columns_[basic_[position]].profit);
        }
        basis_.solve_transposed(profits);
        std::ranges::transform(profits, prices_.begin(), [](double y) { return std::llround(y); });
    }

    /// columns_.size() if no column has a reduced profit above 0.
    std::size_t most_profitable() const {
        std::size_t best = columns_.size();
        Rank best_gain = 0;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const auto [plus, minus, profit] = columns_[index];
            const Rank gain =
                profit - (plus == none ? 0 : prices_[plus]) + (minus == none ? 0 : prices_[minus]);
            if (gain > best_gain) {
                best = index;
                best_gain = gain;
            }
        }
        return best;
    }

    void pivot(std::size_t entering) {
        std::vector<double> direction(size_);
        for_each_entry(columns_[entering],
                       [&](Vertex row, double value) { direction[row] += value; });
        basis_.solve(direction);

        // The ranks are feasible within their box, so the LP is bounded and some value falls.
        Vertex leaving = none;
        for (Vertex position = 0; position < size_; ++position) {
            direction[position] = std::round(direction[position]);
            if (direction[position] > 0 &&
                (leaving == none || values_[position] < values_[leaving])) {
                leaving = position;
            }
        }
        const Value step = values_.at(leaving);
        for (Vertex position = 0; position < size_; ++position) {
            if (const auto rate = static_cast<std::int64_t>(direction[position]); rate != 0) {
                values_[position].whole -= step.whole * rate;
                values_[position].epsilons -= step.epsilons * rate;
            }
        }
        values_[leaving] = step;
        basic_[leaving] = entering;
        basis_.replace(leaving, direction);
    }

    Vertex size_;
    std::vector<Rank> prices_;
    std::vector<Column> columns_;
    /// By position in the basis: the column there, and its value.
    std::vector<std::size_t> basic_;
    std::vector<Value> values_;
    Basis basis_;
};

}  // namespace

Solution lp(const System& system, const Options& options) {
    return RevisedSimplex(system).solve(system.row_count(), options);
}

}  // namespace potentia::difference::detail
