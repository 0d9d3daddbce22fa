#pragma once

#include <potentia/graph/detail/sparse_lu.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace potentia::rank::detail {

/// The inverse of a simplex basis in product form: sparse LU factors, then one elementary matrix
/// for each column that has been replaced since.
class Basis {
public:
    void factorise(std::uint32_t size, std::span<const potentia::detail::SparseLu::Entry> entries);

    /// Replaces b by the x with B x = b.
    void solve(std::vector<double>& b) const;
    /// Replaces b by the y with B' y = b.
    void solve_transposed(std::vector<double>& b) const;

    /// Replaces the column at `position` by the one for which solve() gave `solved`.
    void replace(std::uint32_t position, const std::vector<double>& solved);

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

}  // namespace potentia::rank::detail
