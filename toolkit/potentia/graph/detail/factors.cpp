#include <potentia/graph/detail/factors.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

namespace potentia::detail {
namespace {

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

/// Adds the multiple of `odd` that makes the low `count` limbs 0, and leaves the multiplier in
/// those (Montgomery, 1985). With no guess to correct, it is several times as fast as Boost's
/// long division. `count` is at most one more than the limbs that `value` has beyond `odd`'s.
void divide_from_low_end(Integer& value, const Integer& odd, std::size_t count) {
    const std::span<const Limb> divisor(odd.backend().limbs(), odd.backend().size());
    const auto size = value.backend().size();
    value.backend().resize(size + 2, size + 2);
    Limb* const limbs = value.backend().limbs();
    limbs[size] = limbs[size + 1] = 0;
    // An odd number is its own inverse in the low three bits, and each step doubles those.
    Limb inverse = divisor[0];
    for (unsigned bits = 3; bits < limb_bits; bits *= 2) {
        inverse *= 2 - divisor[0] * inverse;
    }
    for (std::size_t first = 0; first < count; ++first) {
        const Limb digit = -limbs[first] * inverse;
        Limb* limb = limbs + first;
        boost::multiprecision::double_limb_type sum = 0;
        for (const Limb part : divisor) {
            sum = (sum >> limb_bits) + decltype(sum){digit} * part + *limb;
            *limb++ = static_cast<Limb>(sum);
        }
        while (sum >> limb_bits != 0) {
            sum = (sum >> limb_bits) + *limb;
            *limb++ = static_cast<Limb>(sum);
        }
        limbs[first] = digit;
    }
    value.backend().normalize();
}

}  // namespace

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
    if (const auto extra = high.backend().size() - low.backend().size(); extra > 0) {
        // A multiple of `low` and a power of two change nothing that the two have in common.
        divide_from_low_end(high, low, extra);
        high >>= extra * limb_bits;
        if (high < low) {
            high.swap(low);
        }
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
    if (factor == 1 || value == 0) {
        return value;
    }
    if (value.backend().size() <= 2) {
        using Short = boost::multiprecision::double_limb_type;
        const Integer size(abs(value).convert_to<Short>() / factor.convert_to<Short>());
        return value < 0 ? -size : size;
    }
    const Integer odd = factor >> lsb(factor);
    Integer result = abs(value) >> lsb(factor);
    const auto count = result.backend().size() - odd.backend().size() + 1;
    // The quotient fits `count` limbs, and in those the multiplier is its negative.
    divide_from_low_end(result, odd, count);
    result.backend().resize(count, count);
    Limb carry = 1;
    for (Limb& limb : std::span(result.backend().limbs(), count)) {
        limb = ~limb + carry;
        carry &= limb == 0 ? 1 : 0;
    }
    result.backend().normalize();
    return value < 0 ? -result : result;
}

}  // namespace potentia::detail
