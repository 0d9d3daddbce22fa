#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace potentia::detail {

/// Eigen's sparse LU factorisation of a square matrix, behind a wall so that it compiles once.
class SparseLu {
public:
    /// Entries at one position add up.
    struct Entry {
        std::uint32_t row;
        std::uint32_t column;
        double value;
    };

    SparseLu();
    ~SparseLu();

    /// False if the matrix is singular. `size` is at least 1.
    [[nodiscard]] bool factorise(std::uint32_t size, std::span<const Entry> entries);

    /// Replaces b by the x with A x = b, or if `transposed` with A' x = b.
    void solve(std::vector<double>& b, bool transposed = false) const;

private:
    struct Factors;
    std::unique_ptr<Factors> factors_;
};

}  // namespace potentia::detail
