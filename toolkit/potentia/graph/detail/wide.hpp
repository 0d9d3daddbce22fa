#pragma once

#include <potentia/graph/number.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <atomic>

namespace potentia {

/// The form of a Number that does not fit its word: a fraction in lowest terms, denominator > 0.
struct Number::Wide {
    using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                  boost::multiprecision::et_off>;

    Integer numerator;
    Integer denominator;
    mutable std::atomic<std::size_t> owners;

    static const Wide* at(std::int64_t word) noexcept {
        return reinterpret_cast<const Wide*>(word - 1);  // NOLINT(performance-no-int-to-ptr)
    }

    /// Any number as a fraction; a small one is spelt out in `scratch`.
    static const Wide& of(const Number& number, Wide&& scratch = Wide{0, 1, 1}) {
        if (!number.is_small()) {
            return *at(number.word_);
        }
        scratch.numerator = number.word_ >> 1;
        return scratch;
    }

    /// The number of a fraction in lowest terms. Every wide value is born here, under the limit.
    static Number make(Integer numerator, Integer denominator = 1);
};

}  // namespace potentia
