#include <potentia/graph/number.hpp>

#include <potentia/graph/detail/wide.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

// Wide::of may return its default argument, which lasts to the end of the full expression. So each
// operation passes its operands straight to a lambda, and binds no local reference to them.

namespace potentia {

Number Number::Wide::make(Integer numerator, Integer denominator) {
    constexpr std::int64_t small_bound = std::int64_t{1} << 62;
    if (denominator == 1 && numerator >= -small_bound && numerator < small_bound) {
        return from_word(numerator.convert_to<std::int64_t>() * 2);
    }
    static const Integer too_wide = pow(Integer(10), limits::digits);
    static const Integer too_low = -too_wide;
    if (numerator >= too_wide || numerator <= too_low || denominator >= too_wide) {
        throw LimitError("an exact number would have more than " + std::to_string(limits::digits) +
                         " digits, which is the limit");
    }
    const auto* wide = new Wide{std::move(numerator), std::move(denominator), 1};
    return from_word(reinterpret_cast<std::int64_t>(wide) + 1);
}

std::int64_t Number::wide_word(bool positive, std::uint64_t bits) {
    Number number =
        Wide::make(positive ? Wide::Integer(bits) : Wide::Integer(static_cast<std::int64_t>(bits)));
    return std::exchange(number.word_, 0);
}

void Number::retain() const noexcept {
    ++Wide::at(word_)->owners;
}

void Number::release(std::int64_t word) noexcept {
    if (--Wide::at(word)->owners == 0) {
        delete Wide::at(word);
    }
}

bool Number::is_wide_integer() const noexcept {
    return Wide::at(word_)->denominator == 1;
}

int Number::wide_sign() const noexcept {
    return Wide::at(word_)->numerator.sign();
}

std::optional<std::int64_t> Number::wide_to_int64() const {
    using Range = std::numeric_limits<std::int64_t>;
    const Wide& wide = *Wide::at(word_);
    if (wide.denominator != 1 || wide.numerator < Range::min() || wide.numerator > Range::max()) {
        return std::nullopt;
    }
    return wide.numerator.convert_to<std::int64_t>();
}

Number Number::numerator() const {
    return is_integer() ? *this : Wide::make(Wide::at(word_)->numerator);
}

Number Number::denominator() const {
    return is_integer() ? Number(1) : Wide::make(Wide::at(word_)->denominator);
}

double Number::to_double() const {
    if (is_small()) {
        return static_cast<double>(word_ >> 1);
    }
    // Either part may be past a double's range, so divide first, keeping 64 bits of quotient.
    const Wide& wide = *Wide::at(word_);
    const Wide::Integer size = abs(wide.numerator);
    const int shift = 64 + static_cast<int>(msb(wide.denominator)) - static_cast<int>(msb(size));
    const Wide::Integer quotient = (shift >= 0 ? size << shift : size >> -shift) / wide.denominator;
    return sign() * std::ldexp(quotient.convert_to<double>(), -shift);
}

namespace {

/// One division first: Boost's gcd is slow on operands of very different lengths.
template <class Integer>
Integer common_factor(const Integer& a, const Integer& b) {
    if (a == 1 || b == 1) {
        return 1;
    }
    const auto [low, high] = std::minmax<Integer>({abs(a), abs(b)});
    return low == 0 ? high : gcd(low, high % low);
}

}  // namespace

Number Number::add(const Number& a, const Number& b) {
    if (a.word_ == 0 || b.word_ == 0) {
        return a.word_ == 0 ? b : a;
    }
    return [](const Wide& x, const Wide& y) {
        // Only a factor that the denominators share can cancel.
        const Wide::Integer shared = common_factor(x.denominator, y.denominator);
        const Wide::Integer x_rest = x.denominator / shared;
        const Wide::Integer sum = x.numerator * (y.denominator / shared) + y.numerator * x_rest;
        const Wide::Integer factor = common_factor(sum, shared);
        return Wide::make(sum / factor, x_rest * (y.denominator / factor));
    }(Wide::of(a), Wide::of(b));
}

Number Number::subtract(const Number& a, const Number& b) {
    if (b.word_ == 0) {
        return a;
    }
    return add(a, Wide::make(-Wide::of(b).numerator, Wide::of(b).denominator));
}

Number Number::multiply(const Number& a, const Number& b) {
    if (a == 1 || b == 1) {
        return a == 1 ? b : a;
    }
    return [](const Wide& x, const Wide& y) {
        const Wide::Integer first = common_factor(x.numerator, y.denominator);
        const Wide::Integer second = common_factor(y.numerator, x.denominator);
        return Wide::make((x.numerator / first) * (y.numerator / second),
                          (x.denominator / second) * (y.denominator / first));
    }(Wide::of(a), Wide::of(b));
}

Number Number::divide(const Number& a, const Number& b) {
    if (b.sign() == 0) {
        throw Error("division by zero");
    }
    return a * Wide::make(Wide::of(b).denominator * b.sign(), abs(Wide::of(b).numerator));
}

int Number::compare(const Number& a, const Number& b) {
    if (a.sign() != b.sign()) {
        return a.sign() - b.sign();
    }
    return [](const Wide& x, const Wide& y) {
        return (x.numerator * y.denominator).compare(y.numerator * x.denominator);
    }(Wide::of(a), Wide::of(b));
}

Number floor(const Number& value) {
    if (value.is_integer()) {
        return value;
    }
    const Number::Wide& wide = *Number::Wide::at(value.word_);
    return Number::Wide::make(wide.numerator / wide.denominator - (value.sign() < 0 ? 1 : 0));
}

Number Number::common_measure(const Number& a, const Number& b) {
    if (both_small(a, b)) {
        const std::int64_t x = a.word_ >> 1;
        const std::int64_t y = b.word_ >> 1;
        // A running gcd soon stops changing, and one division shows that.
        return x > 0 && y % x == 0 ? x : std::gcd(x, y);
    }
    return [](const Wide& x, const Wide& y) {
        return Wide::make(
            common_factor(x.numerator, y.numerator),
            x.denominator / common_factor(x.denominator, y.denominator) * y.denominator);
    }(Wide::of(a), Wide::of(b));
}

Number mod(const Number& a, const Number& b) {
    if (Number::both_small(a, b) && b.word_ > 0) {
        const std::int64_t rest = a.word_ % b.word_;
        return Number::from_word(rest < 0 ? rest + b.word_ : rest);
    }
    return a - b * floor(a / b);
}

}  // namespace potentia
