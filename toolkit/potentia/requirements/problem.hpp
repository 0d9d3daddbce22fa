#pragma once

// A bill of materials is a digraph with an arc from each material to a product that takes it.
// An item with arcs into it has a recipe and is made; any other item is bought. For each item,
//
//     gross = demand + the sum over its arcs out of quantity * runs[product]
//     runs  = gross / yield if it has a recipe, otherwise 0 and all of gross is bought.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>

#include <vector>

namespace potentia::requirements {

struct Problem {
    Digraph graph;
    /// By arc: how much of the material one run of the product takes.
    std::vector<Number> quantities = {};
    /// By item: how much of it is wanted in the end.
    std::vector<Number> demand = {};
    /// By item: how many units one run makes. Empty means 1 for all.
    std::vector<Number> yields = {};

    Number yield(Vertex item) const { return yields.empty() ? Number(1) : yields[item]; }
};

/// Throws Error unless the sizes agree, no value is negative and no yield is 0.
void validate(const Problem& problem);

}  // namespace potentia::requirements
