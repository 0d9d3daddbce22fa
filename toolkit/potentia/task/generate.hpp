#pragma once

#include <potentia/generate/families.hpp>

namespace potentia::task {

/// A graph of a family, as the user spells its settings. Both functions throw RequestError.
struct GraphRequest {
    std::string family = {};
    std::string vertices = {};
    std::string seed = "1";
    /// Empty for the family's own. The weights are LOW..HIGH.
    std::string density = {};
    std::string weights = {};

    const generate::Family& find_family() const;
    generate::Instance make() const;
};

}  // namespace potentia::task
