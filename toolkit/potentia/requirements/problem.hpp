#pragma once

// A bill of materials is a digraph with an arc from each material to a product that takes it.
// An item with arcs into it has a recipe and is made, unless the plan stops at it; any other item
// is bought. One run of a recipe takes quantity * (1 + scrap / 100) by each arc. For each item,
//
//     gross = demand + the sum over its arcs out of what one run takes * runs[product]
//     net   = max(0, gross - stock)
//     runs  = net / yield if it is made, rounded up for whole batches; otherwise buy = net.
//
// Every field after `demand` may be left as it is, and then costs nothing.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>

#include <optional>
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
    /// By arc: the percentage that is used on top of the quantity. Empty means 0 for all.
    std::vector<Number> scrap = {};
    /// By item: how much is on hand. Empty means 0 for all.
    std::vector<Number> stock = {};
    /// Items to buy although they have a recipe.
    std::vector<Vertex> stop_at = {};
    /// By item: what one unit costs to buy. If not empty, it asks for unit costs and the spend.
    std::vector<std::optional<Number>> prices = {};
    /// Asks how much of this item one unit of each item takes.
    std::optional<Vertex> where_used = {};
    bool whole_batches = false;
    /// Lets a product go into itself, if the loop makes more than it uses up.
    bool allow_cycles = false;

    Number yield(Vertex item) const { return yields.empty() ? Number(1) : yields[item]; }
    Number on_hand(Vertex item) const { return stock.empty() ? Number() : stock[item]; }
    /// What one run takes by this arc, scrap included.
    Number usage(ArcIndex arc) const {
        return scrap.empty() ? quantities[arc] : usage_with_scrap(arc);
    }

private:
    Number usage_with_scrap(ArcIndex arc) const;
};

/// Throws Error unless the sizes agree, no value is negative and no yield is 0.
void validate(const Problem& problem);

}  // namespace potentia::requirements
