// A user's program that has Eigen's sparse LU too, and is built with flags that change how Eigen
// aligns its memory. The script beside it links it to the library.

#include <potentia/requirements/variants.hpp>

#include <Eigen/SparseLU>

#include <iostream>

int main() try {
    Eigen::SparseMatrix<double> matrix(3, 3);
    matrix.setIdentity();
    const Eigen::SparseLU<Eigen::SparseMatrix<double>> lu(matrix);
    const Eigen::VectorXd ones = lu.solve(Eigen::VectorXd(Eigen::VectorXd::Ones(3)));

    // A ring that is too large to solve exactly, and needs half of its first item again.
    constexpr potentia::Vertex size = 200;
    potentia::requirements::Problem ring{.graph = {size}, .allow_cycles = true};
    for (potentia::Vertex item = 0; item < size; ++item) {
        ring.graph.arcs.push_back({(item + 1) % size, item});
        ring.quantities.push_back(item == 0 ? potentia::Number(1) / 2 : 1);
        ring.demand.emplace_back(item == 0 ? 1 : 0);
    }
    std::cout << ones.sum() << ' ' << solve(ring).gross[0] << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
