#pragma once

#include <potentia/requirements/variants.hpp>

namespace potentia::requirements::detail {

Solution leontief(const Problem& problem, const Options& options);

}  // namespace potentia::requirements::detail
