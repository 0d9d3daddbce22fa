#pragma once

#include <potentia/graph/number.hpp>

namespace potentia::detail {

enum class Toward { below, nearest, above };

/// One unit in that significant digit of a value other than 0.
inline Number unit_in_digit(const Number& value, int digit) {
    const Number size = abs(value);
    const auto exponent = std::ssize(size.numerator().str()) - std::ssize(size.denominator().str());
    const auto power = [](std::ptrdiff_t of) { return *Number::parse("1e" + std::to_string(of)); };
    return power(exponent - digit + (size < power(exponent) ? 0 : 1));
}

/// To that many significant digits.
inline Number rounded(const Number& value, int digits, Toward side = Toward::nearest) {
    if (value == 0) {
        return value;
    }
    const Number unit = unit_in_digit(value, digits);
    const Number units = value / unit;
    return unit * (side == Toward::above
                       ? ceil(units)
                       : floor(side == Toward::below ? units : units + Number(1) / 2));
}

}  // namespace potentia::detail
