#include <potentia/graph/number.hpp>

#include <potentia/graph/detail/factors.hpp>
#include <potentia/graph/detail/wide.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace potentia {

using detail::common_factor;
using detail::Integer;
using detail::over;

Number Number::Wide::make(Integer numerator, Integer denominator) {
    constexpr std::int64_t small_bound = std::int64_t{1} << 62;
    if (denominator <= million && numerator >= -small_bound && numerator < small_bound) {
        const auto top = numerator.convert_to<std::int64_t>();
        const auto bottom = denominator.convert_to<std::int64_t>();
        if (bottom == 1) {
            return from_word(top * 2);
        }
        if (million % bottom == 0 && std::abs(top) <= most_millionths / (million / bottom)) {
            return from_millionths(top * (million / bottom));
        }
    }
    static const Integer too_wide = pow(Integer(10), limits::digits);
    static const Integer too_low = -too_wide;
    if (numerator >= too_wide || numerator <= too_low || denominator >= too_wide) {
        throw LimitError("an exact number would have more than " + std::to_string(limits::digits) +
                         " digits, which is the limit");
    }
    const auto* wide = new Wide{std::move(numerator), std::move(denominator)};
    return from_word(reinterpret_cast<std::int64_t>(wide) + 1);
}

std::int64_t Number::wide_word(bool positive, std::uint64_t bits) {
    Number number = Wide::make(positive ? Integer(bits) : Integer(static_cast<std::int64_t>(bits)));
    return std::exchange(number.word_, 0);
}

void Number::retain() const noexcept {
    if (Wide::is_address(word_)) {
        ++Wide::at(word_)->owners;
    }
}

void Number::release(std::int64_t word) noexcept {
    if (Wide::is_address(word) && --Wide::at(word)->owners == 0) {
        delete Wide::at(word);
    }
}

bool Number::is_wide_integer() const noexcept {
    return Wide::is_address(word_) && Wide::at(word_)->denominator == 1;
}

int Number::wide_sign() const noexcept {
    return Wide::is_address(word_) ? Wide::at(word_)->numerator.sign() : word_ > 0 ? 1 : -1;
}

std::optional<std::int64_t> Number::wide_to_int64() const {
    using Range = std::numeric_limits<std::int64_t>;
    if (!is_wide_integer()) {
        return std::nullopt;
    }
    const Integer& value = Wide::at(word_)->numerator;
    return value < Range::min() || value > Range::max()
               ? std::nullopt
               : std::optional(value.convert_to<std::int64_t>());
}

Number Number::numerator() const {
    return is_integer() ? *this
                        : Wide::with(*this, [](const Wide& x) { return Wide::make(x.numerator); });
}

Number Number::denominator() const {
    return is_integer()
               ? Number(1)
               : Wide::with(*this, [](const Wide& x) { return Wide::make(x.denominator); });
}

double Number::to_double() const {
    if (is_small()) {
        return static_cast<double>(word_ >> 1);
    }
    if (std::int64_t count = 0; Wide::in_millionths(*this, count)) {
        return static_cast<double>(count) / Wide::million;
    }
    // Either part may be past a double's range, so divide first, keeping 64 bits of quotient.
    return Wide::with(*this, [&](const Wide& x) {
        const Integer size = abs(x.numerator);
        const int shift = 64 + static_cast<int>(msb(x.denominator)) - static_cast<int>(msb(size));
        const Integer quotient = (shift >= 0 ? size << shift : size >> -shift) / x.denominator;
        return sign() * std::ldexp(quotient.convert_to<double>(), -shift);
    });
}

Number Number::add(const Number& a, const Number& b) {
    if (std::int64_t x = 0, y = 0; Wide::in_millionths(a, x) && Wide::in_millionths(b, y)) {
        return Wide::from_millionths(x + y);
    }
    if (a.word_ == 0 || b.word_ == 0) {
        return a.word_ == 0 ? b : a;
    }
    return Wide::with(a, b, [](const Wide& x, const Wide& y) {
        // Only a factor that the denominators share can cancel.
        const Integer shared = common_factor(x.denominator, y.denominator);
        const Integer x_rest = over(x.denominator, shared);
        const Integer sum = x.numerator * over(y.denominator, shared) + y.numerator * x_rest;
        const Integer factor = common_factor(sum, shared);
        return Wide::make(over(sum, factor), x_rest * over(y.denominator, factor));
    });
}

Number Number::subtract(const Number& a, const Number& b) {
    if (std::int64_t x = 0, y = 0; Wide::in_millionths(a, x) && Wide::in_millionths(b, y)) {
        return Wide::from_millionths(x - y);
    }
    if (b.word_ == 0) {
        return a;
    }
    return add(
        a, Wide::with(b, [](const Wide& y) { return Wide::make(-y.numerator, y.denominator); }));
}

Number Number::multiply(const Number& a, const Number& b) {
    if (a == 1 || b == 1) {
        return a == 1 ? b : a;
    }
    if (std::int64_t x = 0, y = 0; Wide::in_millionths(a, x) && Wide::in_millionths(b, y)) {
        // A whole factor goes in as itself, so that the product is in millionths already.
        const bool has_whole = a.is_small() || b.is_small();
        std::int64_t product = 0;
        if (!__builtin_mul_overflow(a.is_small() ? a.word_ >> 1 : x,
                                    !a.is_small() && b.is_small() ? b.word_ >> 1 : y, &product) &&
            (has_whole || product % Wide::million == 0)) {
            return Wide::from_millionths(has_whole ? product : product / Wide::million);
        }
    }
    return Wide::with(a, b, [](const Wide& x, const Wide& y) {
        const Integer first = common_factor(x.numerator, y.denominator);
        const Integer second = common_factor(y.numerator, x.denominator);
        return Wide::make(over(x.numerator, first) * over(y.numerator, second),
                          over(x.denominator, second) * over(y.denominator, first));
    });
}

Number Number::divide(const Number& a, const Number& b) {
    if (b.sign() == 0) {
        throw Error("division by zero");
    }
    if (std::int64_t x = 0; b.is_small() && Wide::in_millionths(a, x) && x % (b.word_ >> 1) == 0) {
        return Wide::from_millionths(x / (b.word_ >> 1));
    }
    return a * Wide::with(b, [&](const Wide& y) {
               return Wide::make(y.denominator * b.sign(), abs(y.numerator));
           });
}

int Number::compare(const Number& a, const Number& b) {
    if (std::int64_t x = 0, y = 0; Wide::in_millionths(a, x) && Wide::in_millionths(b, y)) {
        return (x > y) - (x < y);
    }
    if (a.sign() != b.sign()) {
        return a.sign() - b.sign();
    }
    return Wide::with(a, b, [](const Wide& x, const Wide& y) {
        return x.denominator == y.denominator
                   ? x.numerator.compare(y.numerator)
                   : (x.numerator * y.denominator).compare(y.numerator * x.denominator);
    });
}

Number floor(const Number& value) {
    if (value.is_integer()) {
        return value;
    }
    return Number::Wide::with(value, [&](const Number::Wide& x) {
        return Number::Wide::make(x.numerator / x.denominator - (value.sign() < 0 ? 1 : 0));
    });
}

Number Number::common_measure(const Number& a, const Number& b) {
    // A running gcd soon stops changing, and one division shows that.
    const auto running = [](std::int64_t x, std::int64_t y) {
        return x > 0 && y % x == 0 ? x : std::gcd(x, y);
    };
    if (both_small(a, b)) {
        return running(a.word_ >> 1, b.word_ >> 1);
    }
    if (std::int64_t x = 0, y = 0; Wide::in_millionths(a, x) && Wide::in_millionths(b, y)) {
        return Wide::from_millionths(running(x, y));
    }
    return Wide::with(a, b, [](const Wide& x, const Wide& y) {
        return Wide::make(
            common_factor(x.numerator, y.numerator),
            x.denominator / common_factor(x.denominator, y.denominator) * y.denominator);
    });
}

Number mod(const Number& a, const Number& b) {
    const auto rest = [](std::int64_t x, std::int64_t y) { return x % y < 0 ? x % y + y : x % y; };
    if (Number::both_small(a, b) && b.word_ > 0) {
        return Number::from_word(rest(a.word_, b.word_));
    }
    if (std::int64_t x = 0, y = 0;
        Number::Wide::in_millionths(a, x) && Number::Wide::in_millionths(b, y) && y > 0) {
        return Number::Wide::from_millionths(rest(x, y));
    }
    return a - b * floor(a / b);
}

}  // namespace potentia
