// Solves x = max(0, d + A x - stock) in floating point, one block of A at a time, so that Eigen's
// sparse LU factorises only the loops and nothing fills in between them.
//
// With stock this is a linear complementarity problem. I - A is an M-matrix, so the set of items
// that run short only grows, and solving on that set until it stops growing finds the one solution
// (Chandrasekaran, 1970). Without stock the first set is the last.

#include <potentia/requirements/detail/recipes.hpp>

#include <potentia/graph/detail/cycle.hpp>
#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/detail/input_matrix.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace potentia::requirements::detail {
namespace {

using Amount = std::optional<Number>;

/// The digits that results keep. The four more that a double has take the rounding errors.
constexpr int kept_digits = 12;
/// A loop must have this share of what it makes left over, or rounding could hide that it has none.
constexpr double least_surplus = 1e-9;
/// A shortage of less than this share of the need is rounding error.
constexpr double least_shortage = 1e-14;

Number rounded(double value, int digits) {
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific, digits - 1)
            .ptr;
    return Number::parse({text.data(), end}).value();
}

class Leontief {
public:
    Leontief(const Problem& problem, const Recipes& recipes)
        : problem_(problem), graph_(problem.graph), recipes_(recipes), matrix_(problem, recipes) {}

    /// Comes first: the other steps rely on it that every loop makes more than it uses up.
    void prove_loops(Solution& solution) const {
        solution.components = matrix_.blocks();
        solution.worths.resize(graph_.vertex_count);
        for (Vertex block = 0; block < matrix_.block_count(); ++block) {
            const auto items = matrix_.items(block);
            BlockSystem system(matrix_, items);
            // Each value exceeds that of its materials by `margins`. A first roll-up puts the
            // margins in proportion to the values, whatever the items' units.
            const auto margins = system.roll_up(std::vector<double>(items.size(), 1));
            const auto values = system.roll_up(margins);
            for (std::size_t at = 0; at < items.size(); ++at) {
                if (!(margins[at] > 0 && values[at] > 0 &&
                      margins[at] >= least_surplus * values[at])) {
                    refuse_loop(block);
                }
                solution.worths[items[at]] = result(values[at], items[at]);
            }
        }
    }

    void plan(Solution& solution, const Options& options) {
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            gross_.push_back(narrow(problem_.demand[item], graph_, item));
            stock_.push_back(problem_.on_hand(item).to_double());
        }
        outside_ = gross_;
        net_.resize(graph_.vertex_count);
        is_short_.resize(graph_.vertex_count);
        for (Vertex done = 0; done < matrix_.block_count(); ++done) {
            explode(matrix_.block_count() - 1 - done);
            if (done % 4096 == 0) {
                potentia::detail::report_progress(options, 1.0 * done / matrix_.block_count());
            }
        }
        for (Vertex item = 0; item < graph_.vertex_count; ++item) {
            const Number net = result(net_[item], item);
            solution.gross.push_back(result(gross_[item], item));
            solution.runs.push_back(recipes_.is_made(item) ? net / problem_.yield(item) : 0);
            solution.buy.push_back(recipes_.is_made(item) ? 0 : net);
        }
    }

    /// Adds to each item's value those of the materials in one unit of it. Unknown stays unknown.
    std::vector<Amount> roll_up(std::vector<Amount> values) const {
        std::vector<double> totals(graph_.vertex_count);
        for (Vertex block = 0; block < matrix_.block_count(); ++block) {
            const auto items = matrix_.items(block);
            std::vector<double> own;
            bool is_known = true;
            for (const Vertex item : items) {
                is_known = is_known && values[item];
                own.push_back(narrow(values[item].value_or(0), graph_, item));
                for (const InputMatrix::Input& input : matrix_.inputs(item)) {
                    is_known = is_known && values[input.material];
                    own.back() += input.per_unit * totals[input.material];
                }
            }
            const auto sums = BlockSystem(matrix_, items).roll_up(own);
            for (std::size_t at = 0; at < items.size(); ++at) {
                totals[items[at]] = sums[at];
                values[items[at]] = is_known ? Amount(result(sums[at], items[at])) : std::nullopt;
            }
        }
        return values;
    }

private:
    /// On entry `outside_` is complete for the block: the demand, and what later blocks take.
    void explode(Vertex block) {
        const auto items = matrix_.items(block);
        std::vector<Vertex> short_items;
        while (true) {
            for (const Vertex item : items) {
                gross_[item] = outside_[item];
            }
            for (const Vertex item : short_items) {
                pass_on(item, gross_, true, [](Vertex) {});
            }
            if (!find_shortages(items, short_items)) {
                break;
            }
            std::ranges::sort(short_items);
            std::vector<double> wanted;
            wanted.reserve(short_items.size());
            for (const Vertex item : short_items) {
                wanted.push_back(outside_[item] - stock_[item]);
            }
            const auto net = BlockSystem(matrix_, short_items).explode(wanted);
            for (std::size_t at = 0; at < net.size(); ++at) {
                net_[short_items[at]] = std::max(net[at], 0.0);
            }
        }
        for (const Vertex item : short_items) {
            pass_on(item, outside_, false, [](Vertex) {});
        }
    }

    /// Adds the items whose need so far, a lower bound, exceeds their stock; false if there are
    /// none. Each passes its shortage on at once, so a long loop needs few factorisations.
    bool find_shortages(std::span<const Vertex> items, std::vector<Vertex>& short_items) {
        const std::size_t known = short_items.size();
        const auto inspect = [&](Vertex item) {
            if (!is_short_[item] && gross_[item] * (1 - least_shortage) > stock_[item]) {
                is_short_[item] = true;
                short_items.push_back(item);
            }
        };
        std::ranges::for_each(items, inspect);
        for (std::size_t next = known; next < short_items.size(); ++next) {
            const Vertex item = short_items[next];
            net_[item] = gross_[item] - stock_[item];
            pass_on(item, gross_, true, inspect);
        }
        return short_items.size() > known;
    }

    /// Adds what the product's net need takes to the `needs` inside its block, or outside it.
    template <class Visit>
    void pass_on(Vertex product, std::vector<double>& needs, bool inside, Visit visit) const {
        for (const InputMatrix::Input& input : matrix_.inputs(product)) {
            if ((matrix_.blocks()[input.material] == matrix_.blocks()[product]) == inside) {
                needs[input.material] += input.per_unit * net_[product];
                visit(input.material);
            }
        }
    }

    Number result(double value, Vertex item) const {
        if (value != 0 && !std::isnormal(value)) {
            refuse_range(graph_, item);
        }
        return rounded(value, kept_digits);
    }

    /// Names a loop if it alone is to blame, and otherwise the items that share the blame.
    [[noreturn]] void refuse_loop(Vertex block) const {
        const auto items = matrix_.items(block);
        std::vector<bool> is_inside(graph_.arc_count());
        std::size_t count = 0;
        for (const Vertex item : items) {
            for (const InputMatrix::Input& input : matrix_.inputs(item)) {
                if (input.material == item && input.per_unit >= 1) {
                    refuse({input.arc});
                }
                is_inside[input.arc] = matrix_.blocks()[input.material] == block;
                count += is_inside[input.arc] ? 1 : 0;
            }
        }
        refuse(potentia::detail::find_cycle(graph_, [&](ArcIndex arc) { return is_inside[arc]; }),
               count > items.size() ? list_names(graph_, {items.begin(), items.end()}) : "");
    }

    [[noreturn]] void refuse(const std::vector<ArcIndex>& loop,
                             const std::string& sharers = "") const {
        const std::string fault =
            sharers.empty()
                ? text_of("the loop {} uses up at least what it makes",
                          potentia::detail::walk_name(graph_, loop))
                : text_of("the loops through {} use up at least what they make", sharers);
        throw CycleError(say("{} (to nine digits); lower a quantity, raise a yield, or buy one of "
                             "these items with {}",
                             fault, Setting{"stop_at"}),
                         loop);
    }

    const Problem& problem_;
    const Digraph& graph_;
    const Recipes& recipes_;
    InputMatrix matrix_;
    std::vector<double> stock_;
    std::vector<double> outside_;
    std::vector<double> gross_;
    std::vector<double> net_;
    std::vector<bool> is_short_;
};

/// The residual, rounded up to two digits.
Number stated_residual(const Problem& problem, const Solution& solution) {
    const double measured = residual(problem, solution).to_double();
    Number stated = rounded(std::max(measured * 1.06, 1e-16), 2);
    if (stated > residual_limit()) {
        throw UnsupportedError(
            "the amounts differ too widely for the floating point of leontief to keep nine digits "
            "of each; change the units, or for a bill without loops use the variant topological");
    }
    return stated;
}

}  // namespace

Solution leontief(const Problem& problem, const Options& options) {
    const Recipes recipes(problem);
    recipes.refuse_unwanted_loop();
    if (problem.whole_batches) {
        throw UnsupportedError(
            "leontief cannot round to whole batches; use the variant topological");
    }
    Leontief solver(problem, recipes);
    Solution solution;
    solver.prove_loops(solution);
    solver.plan(solution, options);
    recipes.add_roll_ups(solution, [&](auto own) { return solver.roll_up(std::move(own)); });
    if (std::isnormal(solution.spend.to_double())) {
        solution.spend = rounded(solution.spend.to_double(), kept_digits);
    }
    solution.residual = stated_residual(problem, solution);
    return solution;
}

}  // namespace potentia::requirements::detail
