#pragma once

#include <string>

namespace potentia::io::detail {

/// Keeps of `svg` only the elements and attributes that draw shapes and text. Graphviz copies links
/// and some other attributes into its output as they are. Throws Error if it is not well formed.
std::string inert_svg(const std::string& svg);

}  // namespace potentia::io::detail
