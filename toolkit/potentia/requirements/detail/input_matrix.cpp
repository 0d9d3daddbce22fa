#include <potentia/requirements/detail/input_matrix.hpp>

#include <potentia/graph/detail/strong_components.hpp>

#include <algorithm>
#include <cmath>

namespace potentia::requirements::detail {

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

BlockSystem::BlockSystem(const InputMatrix& matrix, std::span<const Vertex> items) {
    const auto size = static_cast<std::uint32_t>(items.size());
    for (std::uint32_t column = 0; column < size; ++column) {
        entries_.push_back({column, column, 1});
        for (const InputMatrix::Input& input : matrix.inputs(items[column])) {
            const auto row = std::ranges::lower_bound(items, input.material);
            if (row != items.end() && *row == input.material) {
                entries_.push_back(
                    {static_cast<std::uint32_t>(row - items.begin()), column, -input.per_unit});
            }
        }
    }
    if (size > 1) {
        is_singular_ = !lu_.emplace().factorise(size, entries_);
        return;
    }
    for (const auto& entry : entries_) {
        pivot_ += entry.value;
    }
    is_singular_ = pivot_ == 0;
}

std::vector<double> BlockSystem::solve(const std::vector<double>& b, bool transposed) const {
    if (!lu_) {
        return {b.front() / pivot_};
    }
    // Pivoting keeps the error small beside the greatest amount only. Refinement makes it small
    // beside each amount, which matters when a bill mixes tonnes and milligrams.
    constexpr int steps = 4;
    std::vector<double> x(b.size());
    for (int step = 0; step < steps; ++step) {
        std::vector<long double> rest(b.begin(), b.end());
        for (const auto& [row, column, value] : entries_) {
            rest[transposed ? column : row] -=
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
