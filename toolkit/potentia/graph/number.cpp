#include <potentia/graph/number.hpp>

#include <potentia/graph/detail/wide.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace potentia {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;
using Limb = boost::multiprecision::limb_type;
using SignedLimb = boost::multiprecision::signed_limb_type;
using TwoLimbs = boost::multiprecision::signed_double_limb_type;
constexpr unsigned limb_bits = std::numeric_limits<Limb>::digits;

/// The bits of a value from `first` on, which must fit a limb.
SignedLimb bits_from(const Integer& value, std::size_t first) {
    const auto limb = [&](std::size_t at) {
        return at < value.backend().size() ? value.backend().limbs()[at] : 0;
    };
    const std::size_t at = first / limb_bits;
    const std::size_t shift = first % limb_bits;
    return static_cast<SignedLimb>(limb(at) >> shift |
                                   (shift == 0 ? 0 : limb(at + 1) << (limb_bits - shift)));
}

/// Takes as many of Euclid's steps on high >= low as their leading bits decide, all in one pass
/// (Lehmer, 1938; Knuth's Algorithm 4.5.2L). False if they decide none.
bool take_leading_steps(Integer& high, Integer& low) {
    const std::size_t first = msb(high) + 3 - limb_bits;
    SignedLimb x = bits_from(high, first);
    SignedLimb y = bits_from(low, first);
    SignedLimb a = 1;
    SignedLimb b = 0;
    SignedLimb c = 0;
    SignedLimb d = 1;
    while (y + c != 0 && y + d != 0) {
        const SignedLimb quotient = (x + a) / (y + c);
        if (quotient != (x + b) / (y + d)) {
            break;
        }
        a = std::exchange(c, a - quotient * c);
        b = std::exchange(d, b - quotient * d);
        x = std::exchange(y, x - quotient * y);
    }
    if (b == 0) {
        return false;
    }
    const auto size = high.backend().size();
    const auto low_size = low.backend().size();
    low.backend().resize(size, size);
    Limb* const highs = high.backend().limbs();
    Limb* const lows = low.backend().limbs();
    std::fill(lows + low_size, lows + size, 0);
    TwoLimbs one = 0;
    TwoLimbs other = 0;
    for (std::size_t at = 0; at < size; ++at) {
        one = (one >> limb_bits) + TwoLimbs{a} * highs[at] + TwoLimbs{b} * lows[at];
        other = (other >> limb_bits) + TwoLimbs{c} * highs[at] + TwoLimbs{d} * lows[at];
        highs[at] = static_cast<Limb>(one);
        lows[at] = static_cast<Limb>(other);
    }
    high.backend().normalize();
    low.backend().normalize();
    return true;
}

Limb remainder_of(const Integer& value, Limb divisor) {
    boost::multiprecision::double_limb_type rest = 0;
    for (auto at = value.backend().size(); at-- > 0;) {
        rest = (rest << limb_bits | value.backend().limbs()[at]) % divisor;
    }
    return static_cast<Limb>(rest);
}

/// Boost 1.74 has only the binary method, which takes a pass over the digits for each bit.
Integer common_factor(const Integer& a, const Integer& b) {
    if (a.backend().size() < b.backend().size()) {
        return common_factor(b, a);
    }
    if (const Limb small = *b.backend().limbs(); b.backend().size() == 1) {
        return small == 0 ? abs(a) : small == 1 ? 1 : std::gcd(small, remainder_of(a, small));
    }
    // Without their twos, one denominator of a decimal divides any other.
    Integer high = abs(a);
    Integer low = abs(b);
    const auto twos = std::min(lsb(high), lsb(low));
    high >>= lsb(high);
    low >>= lsb(low);
    if (high < low) {
        high.swap(low);
    }
    while (low.backend().size() > 1) {
        if (!take_leading_steps(high, low)) {
            high %= low;
            high.swap(low);
        }
    }
    return common_factor(high, low) << twos;
}

Integer over(const Integer& value, const Integer& factor) {
    return factor == 1 ? value : value / factor;
}

}  // namespace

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
