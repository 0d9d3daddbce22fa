#pragma once

#include <potentia/graph/digraph.hpp>

#include <algorithm>
#include <optional>

namespace potentia::cli {

/// The first vertex at which two answers of one size differ.
template <class Value>
std::optional<Vertex> first_difference(const std::vector<Value>& a, const std::vector<Value>& b) {
    const auto place = std::ranges::mismatch(a, b).in1;
    return place == a.end() ? std::nullopt : std::optional(static_cast<Vertex>(place - a.begin()));
}

}  // namespace potentia::cli
