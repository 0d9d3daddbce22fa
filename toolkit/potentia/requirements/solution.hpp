#pragma once

#include <potentia/graph/number.hpp>
#include <potentia/graph/variant.hpp>

#include <string>
#include <vector>

namespace potentia::requirements {

/// All vectors are by item.
struct Solution {
    /// The answer: how much to buy.
    std::vector<Number> buy;
    /// The certificate: how much is needed in all, and how often the item's recipe is run.
    std::vector<Number> gross;
    std::vector<Number> runs;

    std::string variant;
    std::vector<Counter> counters;
};

}  // namespace potentia::requirements
