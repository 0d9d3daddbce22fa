#include <potentia/graph/detail/sparse_lu.hpp>

#include <Eigen/SparseCore>
#include <Eigen/SparseLU>

namespace potentia::detail {
namespace {

Eigen::Map<Eigen::VectorXd> as_eigen(std::vector<double>& values) {
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

}  // namespace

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

void SparseLu::solve(std::vector<double>& b) const {
    const Eigen::VectorXd x = factors_->lu.solve(Eigen::VectorXd(as_eigen(b)));
    as_eigen(b) = x;
}

void SparseLu::solve_transposed(std::vector<double>& b) const {
    const Eigen::VectorXd x = factors_->lu.transpose().solve(Eigen::VectorXd(as_eigen(b)));
    as_eigen(b) = x;
}

}  // namespace potentia::detail
