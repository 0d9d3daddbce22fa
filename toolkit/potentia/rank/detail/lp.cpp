// The revised simplex method, with Dantzig's rule, on Eigen's sparse LU. It knows nothing of trees
// or paths, and shares no solving code with the flow variants. It solves
//
//     max l'f - M 1't   subject to   B'f + s - t = supply + epsilon 1,   f, s, t >= 0,
//
// whose prices are the ranks: they minimise (supply + epsilon 1)'a subject to Ba >= l and
// 0 <= a <= M. The infinitesimal epsilon picks the least optimal ranking. It also keeps every basic
// value above 0, so each pivot gains and no basis comes twice.
//
// The matrix is totally unimodular, so the solves give small whole numbers, and rounding them loses
// nothing. The basic values, which may be of any size, never pass through floating point.

#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/rank/detail/basis.hpp>
#include <potentia/rank/detail/system.hpp>

#include <algorithm>
#include <cmath>

namespace potentia::rank::detail {
namespace {

/// With limits::minlen, this keeps every price below 2^53.
constexpr Vertex most_vertices = 100'000;
constexpr std::int64_t pivots_per_factorisation = 64;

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
        for (const auto [tail, head, minlen] : system.rows) {
            columns_.push_back({tail, head, minlen});
            longest = std::max(longest, std::abs(minlen));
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

    Optimum solve(ArcIndex row_count, const Options& options) {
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
        Optimum optimum{prices_, std::vector<Number>(row_count), {{"pivots", pivots}}};
        for (Vertex position = 0; position < size_; ++position) {
            if (basic_[position] < row_count) {
                optimum.flows[basic_[position]] = values_[position].whole;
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

Solution lp(const Problem& problem, const Options& options) {
    require_at_most(most_vertices, problem, "lp");
    const System system = make_system(problem);
    return make_solution(problem, system,
                         RevisedSimplex(system).solve(system.row_count(), options));
}

}  // namespace potentia::rank::detail
