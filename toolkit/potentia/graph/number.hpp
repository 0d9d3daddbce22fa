#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace potentia {

/// An exact rational number in one machine word.
///
/// An integer in [-2^62, 2^62) lives in the word, and its arithmetic is an instruction and an
/// overflow test. So does a decimal of up to six places, at a call more. Any other value is a
/// shared fraction. Nothing wraps or rounds: a result past limits::digits digits throws LimitError.
class Number {
public:
    Number() noexcept = default;

    template <std::integral Integer>
        requires(sizeof(Integer) <= sizeof(std::int64_t))
    Number(Integer value) {
        if (__builtin_mul_overflow(+value, 2, &word_)) [[unlikely]] {
            word_ = wide_word(value > 0, static_cast<std::uint64_t>(value));
        }
    }

    Number(const Number& other) noexcept : word_(other.word_) {
        if (!is_small()) [[unlikely]] {
            retain();
        }
    }
    Number(Number&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
    Number& operator=(Number other) noexcept {
        std::swap(word_, other.word_);
        return *this;
    }
    ~Number() {
        if (!is_small()) [[unlikely]] {
            release(word_);
        }
    }

    /// Reads "12", "-0.25", "1e-3" or "7/8", always in base ten; nothing for any other text.
    static std::optional<Number> parse(std::string_view text);
    /// The shortest decimal that reads back as `value`, so 0.1 is 1/10. Throws if not finite.
    static Number from_double(double value);

    bool is_integer() const noexcept { return is_small() || is_wide_integer(); }
    int sign() const noexcept { return is_small() ? (word_ > 0) - (word_ < 0) : wide_sign(); }
    Number numerator() const;
    Number denominator() const;

    /// The value, if it is an integer that fits.
    std::optional<std::int64_t> to_int64() const {
        std::int64_t value = word_ >> 1;
        return is_small() || wide_to_int64(value) ? std::optional(value) : std::nullopt;
    }
    double to_double() const;
    /// Exact: "12" or "7/10".
    std::string str() const;
    /// "0.7": exact where the decimal ends, otherwise to 12 significant digits.
    std::string decimal() const;

    friend Number operator+(const Number& a, const Number& b) {
        std::int64_t word = 0;
        return both_small(a, b) && !__builtin_add_overflow(a.word_, b.word_, &word)
                   ? from_word(word)
                   : add(a, b);
    }
    friend Number operator-(const Number& a, const Number& b) {
        std::int64_t word = 0;
        return both_small(a, b) && !__builtin_sub_overflow(a.word_, b.word_, &word)
                   ? from_word(word)
                   : subtract(a, b);
    }
    friend Number operator*(const Number& a, const Number& b) {
        std::int64_t word = 0;
        return both_small(a, b) && !__builtin_mul_overflow(a.word_, b.word_ >> 1, &word)
                   ? from_word(word)
                   : multiply(a, b);
    }
    /// Exact division. Throws Error if `b` is 0.
    friend Number operator/(const Number& a, const Number& b) {
        return b.word_ == 2 ? a : divide(a, b);
    }
    Number operator-() const { return Number() - *this; }
    Number& operator+=(const Number& other) {
        std::int64_t word = 0;
        if (!both_small(*this, other) || __builtin_add_overflow(word_, other.word_, &word))
            [[unlikely]] {
            return *this = add(*this, other);
        }
        word_ = word;
        return *this;
    }
    Number& operator-=(const Number& other) {
        std::int64_t word = 0;
        if (!both_small(*this, other) || __builtin_sub_overflow(word_, other.word_, &word))
            [[unlikely]] {
            return *this = subtract(*this, other);
        }
        word_ = word;
        return *this;
    }
    Number& operator*=(const Number& other) { return *this = *this * other; }
    Number& operator/=(const Number& other) { return *this = *this / other; }

    friend bool operator==(const Number& a, const Number& b) {
        return a.word_ == b.word_ || (!a.is_small() && !b.is_small() && compare(a, b) == 0);
    }
    friend std::strong_ordering operator<=>(const Number& a, const Number& b) {
        return both_small(a, b) ? a.word_ <=> b.word_ : compare(a, b) <=> 0;
    }

    friend Number floor(const Number& value);
    /// The greatest number of which both are whole multiples: gcd(3/2, 1) is 1/2, gcd(x, 0) is |x|.
    friend Number gcd(const Number& a, const Number& b) {
        // A running gcd of whole numbers is most often 1 already.
        return a.word_ == 2 && b.is_small() ? a : common_measure(a, b);
    }
    /// The remainder in [0, b), for b > 0.
    friend Number mod(const Number& a, const Number& b);

private:
    struct Wide;

    bool is_small() const noexcept { return (word_ & 1) == 0; }
    static bool both_small(const Number& a, const Number& b) noexcept {
        return ((a.word_ | b.word_) & 1) == 0;
    }
    static Number from_word(std::int64_t word) noexcept {
        Number number;
        number.word_ = word;
        return number;
    }

    static std::int64_t wide_word(bool positive, std::uint64_t bits);
    void retain() const noexcept;
    static void release(std::int64_t word) noexcept;
    bool is_wide_integer() const noexcept;
    int wide_sign() const noexcept;
    bool wide_to_int64(std::int64_t& value) const;
    static Number add(const Number& a, const Number& b);
    static Number subtract(const Number& a, const Number& b);
    static Number multiply(const Number& a, const Number& b);
    static Number divide(const Number& a, const Number& b);
    static Number common_measure(const Number& a, const Number& b);
    static int compare(const Number& a, const Number& b);

    /// Twice the value if even; detail/wide.hpp has the two odd forms. Each value has one form.
    std::int64_t word_ = 0;
};

inline Number abs(const Number& value) {
    return value.sign() < 0 ? -value : value;
}

inline Number ceil(const Number& value) {
    return -floor(-value);
}

/// Prints str().
std::ostream& operator<<(std::ostream& stream, const Number& value);

}  // namespace potentia
