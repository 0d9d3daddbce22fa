#include <potentia/graph/detail/sparse_lu.hpp>

#include <Eigen/SparseCore>
#include <Eigen/SparseLU>

static_assert(EIGEN_VERSION_AT_LEAST(3, 4, 0), "potentia needs Eigen 3.4 or later");

// Eigen's own version frees a work array, catches the failure to allocate its successor, and goes
// on with the freed one. This one keeps the array whole and lets std::bad_alloc out.
template <>
template <class Array>
Eigen::Index Eigen::internal::SparseLUImpl<double, int>::expand(Array& vec, Index& length,
                                                                Index /*nbElts*/, Index keep_prev,
                                                                Index& num_expansions) {
    if (num_expansions > 0) {
        length += keep_prev != 0 ? 0 : length / 2 + 1;
        ++num_expansions;
    }
    vec.conservativeResize(length);
    return 0;
}

namespace potentia::detail {

struct SparseLu::Factors {
    Eigen::SparseLU<Eigen::SparseMatrix<double>> lu;
};

SparseLu::SparseLu() : factors_(std::make_unique<Factors>()) {}

SparseLu::~SparseLu() = default;

bool SparseLu::factorise(std::uint32_t size, std::span<const Entry> entries) {
    std::vector<Eigen::Triplet<double>> triplets;
    triplets.reserve(entries.size());
    for (const auto& [row, column, value] : entries) {
        triplets.emplace_back(static_cast<int>(row), static_cast<int>(column), value);
    }
    Eigen::SparseMatrix<double> matrix(size, size);
    matrix.setFromTriplets(triplets.begin(), triplets.end());
    factors_->lu.compute(matrix);
    return factors_->lu.info() == Eigen::Success;
}

void SparseLu::solve(std::vector<double>& b, bool transposed) const {
    Eigen::Map<Eigen::VectorXd> x(b.data(), std::ssize(b));
    const Eigen::VectorXd given = x;
    x = transposed ? Eigen::VectorXd(factors_->lu.transpose().solve(given))
                   : Eigen::VectorXd(factors_->lu.solve(given));
}

}  // namespace potentia::detail
