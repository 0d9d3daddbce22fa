#include <potentia/requirements/detail/input_matrix.hpp>

#include <potentia/graph/detail/cycle.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace potentia::requirements::detail {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

}  // namespace

InputMatrix::InputMatrix(const Problem& problem, const Recipes& recipes) {
    const Digraph& graph = problem.graph;
    std::vector<Ends> arcs;
    std::vector<Input> inputs;
    for (ArcIndex arc = 0; arc < graph.arc_count(); ++arc) {
        const auto [material, product] = graph.arcs[arc];
        if (recipes.is_made(product) && problem.quantities[arc] != 0) {
            arcs.push_back(graph.arcs[arc]);
            inputs.push_back({material, arc,
                              narrow(problem.usage(arc) / problem.yield(product), graph, product)});
        }
    }
    inputs_ = {graph.vertex_count, [&](auto put) {
                   for (std::size_t at = 0; at < arcs.size(); ++at) {
                       put(arcs[at].to, inputs[at]);
                   }
               }};

    blocks_ = potentia::detail::strong_components(graph.vertex_count, arcs);
    block_count_ = blocks_.empty() ? 0 : std::ranges::max(blocks_) + 1;
    items_ = potentia::detail::indices_by(block_count_, graph.vertex_count,
                                          [&](Vertex item) { return blocks_[item]; });
}

BlockSystem::BlockSystem(const InputMatrix& matrix, std::span<const Vertex> items)
    : size_(static_cast<std::uint32_t>(items.size())) {
    for (std::uint32_t column = 0; column < size_; ++column) {
        for (const InputMatrix::Input& input : matrix.inputs(items[column])) {
            const auto row = std::ranges::lower_bound(items, input.material);
            if (row != items.end() && *row == input.material) {
                entries_.push_back(
                    {static_cast<std::uint32_t>(row - items.begin()), column, input.per_unit});
            }
        }
    }
}

std::vector<double> BlockSystem::solve(const std::vector<double>& b, bool transposed) {
    if (size_ == 1) {
        double pivot = 1;
        for (const auto& entry : entries_) {
            pivot -= entry.value;
        }
        return {pivot == 0 ? not_a_number : b.front() / pivot};
    }
    if (!lu_) {
        // The factors of a large tangle fill in, at a cost that grows as the cube of its size.
        constexpr std::uint32_t large = 1000;
        if (auto sum = size_ > large ? sum_series(b, transposed) : std::nullopt) {
            return std::move(*sum);
        }
        factorise();
    }
    return is_singular_ ? std::vector(size_, not_a_number) : substitute(b, transposed);
}

/// b + A b + A A b + ..., if that settles soon, as it does when the loops keep 2% of what they
/// make.
std::optional<std::vector<double>> BlockSystem::sum_series(const std::vector<double>& b,
                                                           bool transposed) const {
    constexpr int most_terms = 2000;
    std::vector<double> x = b;
    std::vector<double> next;
    for (int term = 0; term < most_terms; ++term) {
        next = b;
        for (const auto& [row, column, value] : entries_) {
            next[transposed ? column : row] += value * x[transposed ? row : column];
        }
        std::swap(x, next);
        bool has_settled = true;
        for (std::uint32_t at = 0; at < size_ && has_settled; ++at) {
            has_settled =
                std::abs(x[at] - next[at]) <= 1e-15 * (std::abs(next[at]) + std::abs(b[at]));
        }
        if (has_settled) {
            return x;
        }
    }
    return std::nullopt;
}

void BlockSystem::factorise() {
    auto entries = entries_;
    for (auto& entry : entries) {
        entry.value = -entry.value;
    }
    for (std::uint32_t at = 0; at < size_; ++at) {
        entries.push_back({at, at, 1});
    }
    is_singular_ = !lu_.emplace().factorise(size_, entries);
}

/// Pivoting keeps the error small beside the greatest amount only. Refinement makes it small beside
/// each amount, which matters when a bill mixes tonnes and milligrams.
std::vector<double> BlockSystem::substitute(const std::vector<double>& b, bool transposed) const {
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
        if (transposed) {
            lu_->solve_transposed(change);
        } else {
            lu_->solve(change);
        }
        std::ranges::transform(x, change, x.begin(), std::plus<>());
    }
    return x;
}

void refuse_range(const Digraph& graph, Vertex item) {
    throw UnsupportedError("the numbers of item " + graph.name(item) +
                           " are beyond the floating point of leontief, 1e-307 to 1e308; change "
                           "the units, or for a bill without loops use the variant topological");
}

double narrow(const Number& value, const Digraph& graph, Vertex item) {
    const double narrowed = value.to_double();
    if (value != 0 && !std::isnormal(narrowed)) {
        refuse_range(graph, item);
    }
    return narrowed;
}

}  // namespace potentia::requirements::detail
