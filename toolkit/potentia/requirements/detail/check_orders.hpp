#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/requirements/solution.hpp>

namespace potentia::requirements::detail {

/// Ends the check at its first flaw.
struct Refusal : std::exception {
    explicit Refusal(Flaw found) : flaw(std::move(found)) {}
    Flaw flaw;
};

/// The checker's own account of a lot: the least amount that the item's rules allow and that covers
/// `shortage`, or 0 if there is none.
Number least_lot(const Problem& problem, Vertex item, bool is_made, const Number& shortage);

/// Proves that each item's orders are just those that its needs force, given the orders for its
/// products. With no loop, that leaves one schedule. It shares no code with the solvers.
/// Throws Refusal.
void check_orders(const Problem& problem, const Schedule& schedule,
                  const std::vector<bool>& is_made, const std::vector<std::vector<Order>>& orders);

}  // namespace potentia::requirements::detail
