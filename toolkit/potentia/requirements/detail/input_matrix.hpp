#pragma once

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/sparse_lu.hpp>
#include <potentia/requirements/detail/recipes.hpp>

#include <optional>
#include <span>

namespace potentia::requirements::detail {

/// The matrix A of the positive amounts that one unit of each product takes, in block triangular
/// form: a block is a strong component, and a material's block never comes after its product's.
class InputMatrix {
public:
    struct Input {
        Vertex material = 0;
        ArcIndex arc = 0;
        double per_unit = 0;
    };

    InputMatrix(const Problem& problem, const Recipes& recipes);

    std::span<const Input> inputs(Vertex product) const { return inputs_[product]; }
    Vertex block_count() const { return block_count_; }
    /// In ascending order.
    std::span<const Vertex> items(Vertex block) const { return items_[block]; }
    /// By item.
    const std::vector<Vertex>& blocks() const { return blocks_; }

private:
    potentia::detail::Buckets<Input> inputs_;
    std::vector<Vertex> blocks_;
    Vertex block_count_ = 0;
    potentia::detail::Buckets<> items_;
};

/// I - A on some items. Vectors are by position among those items. If the matrix is singular,
/// solutions are not finite.
class BlockSystem {
public:
    /// `items` is in ascending order.
    BlockSystem(const InputMatrix& matrix, std::span<const Vertex> items);

    /// The x with x = b + A x: what must be made for b to be left over.
    std::vector<double> explode(const std::vector<double>& b) { return solve(b, false); }
    /// The x with x = b + A' x: each item's own b, and that of all that goes into it.
    std::vector<double> roll_up(const std::vector<double>& b) { return solve(b, true); }

private:
    std::vector<double> solve(const std::vector<double>& b, bool transposed);
    std::optional<std::vector<double>> sum_series(const std::vector<double>& b,
                                                  bool transposed) const;
    void factorise();
    std::vector<double> substitute(const std::vector<double>& b, bool transposed) const;

    std::uint32_t size_;
    /// Of A.
    std::vector<potentia::detail::SparseLu::Entry> entries_;
    /// Made when it is first needed.
    std::optional<potentia::detail::SparseLu> lu_;
    bool is_singular_ = false;
};

/// Throws UnsupportedError, for a number of this item's that a double cannot hold.
[[noreturn]] void refuse_range(const Digraph& graph, Vertex item);

/// `value`, which belongs to `item`, as a double of full precision; or else refuse_range().
double narrow(const Number& value, const Digraph& graph, Vertex item);

}  // namespace potentia::requirements::detail
