#pragma once

#include <potentia/generate/families.hpp>

#include <iosfwd>
#include <string_view>

namespace potentia::harness {

/// Prints the instance as plain input for the named problem.
void write_plain(std::ostream& out, const generate::Instance& instance, std::string_view problem);

}  // namespace potentia::harness
