#pragma once

#include <potentia/graph/number.hpp>

namespace potentia::io::detail {

/// Two units convert just if they have one measure. A unit that is not known is its own measure.
struct Unit {
    std::string spelling;
    std::string measure;
    /// Exact, in the measure's base unit.
    Number size = 1;

    bool is_physical() const { return measure != "count" && !measure.starts_with('?'); }
};

Unit unit_named(std::string_view spelling);

}  // namespace potentia::io::detail
