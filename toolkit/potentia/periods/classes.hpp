#pragma once

// The states of a Markov chain, whose arcs are its steps of positive probability. A finite chain
// returns to a state for certain if and only if no arc leaves its strong component.

#include <potentia/periods/problem.hpp>
#include <potentia/periods/solution.hpp>

#include <string_view>

namespace potentia::periods {

/// An absorbing state is recurrent, and alone in its component.
enum class StateClass { transient, recurrent, absorbing };

std::string_view name_of(StateClass state_class);

/// By vertex, in linear time. The solution must have passed check().
std::vector<StateClass> classify(const Problem& problem, const Solution& solution);

}  // namespace potentia::periods
