#pragma once

#include <potentia/rank/detail/system.hpp>

namespace potentia::rank::detail {

/// A smaller system with the same optimum, numbered so that most rows lead to a lower vertex.
struct Reduction {
    System core;
    /// By vertex and by row of the core: the one of the whole system that it stands for.
    std::vector<Vertex> vertices;
    std::vector<ArcIndex> rows;
    /// Rows that some optimum keeps tight. They form one tree for each vertex of the core.
    std::vector<ArcIndex> contracted;
};

/// O(m log m).
Reduction presolve(const System& system);

/// An optimum of the whole system from one of the core. Linear.
Optimum postsolve(const System& system, const Reduction& reduction, Optimum of_core);

}  // namespace potentia::rank::detail
