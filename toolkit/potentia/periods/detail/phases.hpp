#pragma once

#include <potentia/periods/solution.hpp>

namespace potentia::periods::detail {

/// Takes one more arc's d[a] + duration - d[b] into a period that starts as no_cycle.
inline void add_term(Number& period, const Number& term) {
    period = period == no_cycle ? abs(term) : gcd(period, term);
}

/// Fills in the periods and phases of a solution that has its components and distances.
/// `periods` is by component.
void assign_phases(const std::vector<Number>& periods, Solution& solution);

}  // namespace potentia::periods::detail
