#pragma once

#include <potentia/graph/number.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <atomic>
#include <numeric>

namespace potentia {
namespace detail {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

}  // namespace detail

/// The forms of a Number that is no small integer. If it is a whole number of millionths, and they
/// fit, its word is four times their count plus 3. Otherwise it is the address of one of these plus
/// 1: a fraction in lowest terms, with a denominator above 0.
struct Number::Wide {
    using Integer = detail::Integer;

    static constexpr std::int64_t million = 1'000'000;
    static constexpr std::int64_t most_millionths = (std::int64_t{1} << 61) - 1;

    Integer numerator = 0;
    Integer denominator = 1;
    mutable std::atomic<std::size_t> owners = 1;

    static bool is_address(std::int64_t word) noexcept { return (word & 3) == 1; }
    static const Wide* at(std::int64_t word) noexcept {
        return reinterpret_cast<const Wide*>(word - 1);  // NOLINT(performance-no-int-to-ptr)
    }

    /// Any number as a fraction; one that lives in its word is spelt out in `scratch`.
    static const Wide& of(const Number& number, Wide& scratch) {
        if (is_address(number.word_)) {
            return *at(number.word_);
        }
        const std::int64_t factor = number.is_small() ? 1 : std::gcd(number.word_ >> 2, million);
        scratch.numerator = number.is_small() ? number.word_ >> 1 : (number.word_ >> 2) / factor;
        scratch.denominator = number.is_small() ? 1 : million / factor;
        return scratch;
    }

    /// What `work` makes of the numbers as fractions.
    template <class Work>
    static auto with(const Number& a, Work work) {
        Wide scratch;
        return work(of(a, scratch));
    }
    template <class Work>
    static auto with(const Number& a, const Number& b, Work work) {
        Wide scratch;
        return with(a, [&](const Wide& x) { return work(x, of(b, scratch)); });
    }

    /// The number of a fraction in lowest terms. Every wide value is born here, under the limit.
    static Number make(Integer numerator, Integer denominator = 1);

    /// Sets `count` to the number's millionths, if there are no more than most_millionths.
    static bool in_millionths(const Number& number, std::int64_t& count) noexcept {
        constexpr std::int64_t most = most_millionths / million;
        const std::int64_t whole = number.word_ >> 1;
        const bool is_whole = number.is_small() && whole <= most && whole >= -most;
        count = is_whole ? whole * million : number.word_ >> 2;
        return is_whole || (number.word_ & 3) == 3;
    }

    static Number from_millionths(std::int64_t count) {
        if (count % million == 0) {
            return count / million;
        }
        if (count > most_millionths || count < -most_millionths) [[unlikely]] {
            const std::int64_t factor = std::gcd(count % million, million);
            return make(count / factor, million / factor);
        }
        return from_word(count * 4 + 3);
    }
};

}  // namespace potentia
