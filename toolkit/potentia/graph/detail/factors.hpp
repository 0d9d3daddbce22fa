#pragma once

// The two steps that keep a fraction in lowest terms, which take most of the time of long ones.

#include <boost/multiprecision/cpp_int.hpp>

namespace potentia::detail {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// The greatest common divisor.
Integer common_factor(const Integer& a, const Integer& b);

/// The quotient, for a factor above 0 that divides the value.
Integer over(const Integer& value, const Integer& factor);

}  // namespace potentia::detail
