#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>

#include <optional>
#include <string>
#include <vector>

namespace potentia::requirements {

/// All vectors but `counters` are by item.
struct Solution {
    /// The answer: how much to buy.
    std::vector<Number> buy;
    /// The certificate: how much is needed in all, and how often the item's recipe is run.
    std::vector<Number> gross;
    std::vector<Number> runs;

    /// With prices: the price of a bought item, and the cost of the materials in one unit of a made
    /// one. There is none for an item that has, or takes something that has, no price.
    std::vector<std::optional<Number>> unit_costs;
    /// With prices: the cost of all that is bought.
    Number spend;
    /// With where_used: the gross need for that item which one unit of this one causes.
    std::vector<Number> uses;

    /// Only in a solution found in floating point: no equation is off by more than this share.
    std::optional<Number> residual;
    /// With a residual, the proof that every loop makes more than it uses up. No material has a
    /// later component than its product. An item's worth is a positive value, made up for the
    /// proof, that is more than the worth of the materials that it takes from its own component.
    std::vector<Vertex> components;
    std::vector<Number> worths;

    std::string variant;
    std::vector<Counter> counters;
};

}  // namespace potentia::requirements
