#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/graph/number.hpp>
#include <support/random_graph.hpp>

#include <gmp.h>

#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/test/unit_test.hpp>
#include <cstdlib>

namespace graph_number_test {

using potentia::Number;
using potentia::test::number;

/// Counts what GMP allocates while one of these lives.
struct GmpAllocations {
    static inline int count = 0;

    GmpAllocations() {
        count = 0;
        const auto allocate = [](std::size_t bytes) {
            ++count;
            return std::malloc(bytes);
        };
        mp_set_memory_functions(allocate, nullptr, nullptr);
    }
    ~GmpAllocations() { mp_set_memory_functions(nullptr, nullptr, nullptr); }
};

/// A whole number of exactly that many digits.
Number draw_digits(potentia::test::Dice& dice, std::uint32_t count) {
    std::string text(1, static_cast<char>(dice.between('1', '9')));
    while (text.size() < count) {
        text += static_cast<char>(dice.between('0', '9'));
    }
    return number(text);
}

BOOST_AUTO_TEST_SUITE(numbers)

BOOST_AUTO_TEST_CASE(arithmetic_agrees_with_boost_rationals_across_the_word_boundary) {
    using Rational = boost::multiprecision::cpp_rational;
    const std::vector<std::string> texts{"0",
                                         "1",
                                         "-1",
                                         "6",
                                         "-7/3",
                                         "5/6",
                                         "3037000500",
                                         "4611686018427387903",
                                         "4611686018427387904",
                                         "-4611686018427387904",
                                         "-4611686018427387905",
                                         "9223372036854775807",
                                         "-9223372036854775808",
                                         "100000000000000000000/7",
                                         "1/4",
                                         "-3/4",
                                         "1/1000000",
                                         "-1/2000000",
                                         "2305843009213",
                                         "2305843009214",
                                         "2305843009213693951/1000000",
                                         "-2305843009213693951/1000000",
                                         "2305843009213693953/1000000"};
    for (const std::string& a : texts) {
        for (const std::string& b : texts) {
            const Rational x(a);
            const Rational y(b);
            BOOST_TEST(number(a) + number(b) == number(Rational(x + y).str()));
            BOOST_TEST((number(a) - number(b)).str() == Rational(x - y).str());
            BOOST_TEST((number(a) * number(b)).str() == Rational(x * y).str());
            BOOST_TEST((number(a) < number(b)) == (x < y));
            BOOST_TEST((number(a) * number(b) == number(Rational(x * y).str())));
            if (y > 0) {
                BOOST_TEST(mod(number(a), number(b)) ==
                           number(a) - number(b) * floor(number(a) / number(b)));
            }
            if (y != 0) {
                BOOST_TEST((number(a) / number(b)).str() == Rational(x / y).str());
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_gcd_and_the_quotient_of_long_numbers_agree_with_boost) {
    using Integer = boost::multiprecision::cpp_int;
    potentia::test::Dice dice(5);
    // Runs of equal bits make the leading words mislead.
    const auto draw = [&] {
        Integer value = 1;
        for (std::uint32_t words = dice.between(0, 12); words > 0; --words) {
            value = (value << 31) + (dice.between(0, 2) == 0 ? 0x7FFFFFFF * dice.between(0, 1)
                                                             : dice.between(0, 0x7FFFFFFF));
        }
        return value;
    };
    for (int trial = 0; trial < 500; ++trial) {
        const Integer shared = draw();
        const Integer a = shared * draw();
        const Integer b = trial % 4 == 0 ? Integer(a + shared) : Integer(-shared * draw());
        BOOST_TEST(gcd(number(a.str()), number(b.str())).str() == Integer(gcd(a, b)).str());
        const Integer even = shared << dice.between(0, 130);
        BOOST_TEST((number(Integer(b * even).str()) / number(even.str())).str() == b.str());
        const Integer c = gcd(a, b);
        const Number share = number(b.str()) / number(a.str());
        BOOST_TEST(share.numerator().str() == Integer(b / c).str());
        BOOST_TEST(share.denominator().str() == Integer(a / c).str());
    }
}

BOOST_AUTO_TEST_CASE(arithmetic_on_long_fractions_agrees_with_boost_rationals) {
    using Rational = boost::multiprecision::cpp_rational;
    potentia::test::Dice dice(6);
    for (int trial = 0; trial < 200; ++trial) {
        // Parts are products from one small pool, so that they share factors.
        std::vector<Number> pool{2, number("18446744073709551616"), number("18446744073709551615")};
        for (const std::uint32_t most : {19, 40, 80}) {
            pool.push_back(draw_digits(dice, dice.between(1, most)));
        }
        const auto part = [&] {
            Number product = 1;
            for (const Number& factor : pool) {
                product *= dice.between(0, 2) == 0 ? factor : 1;
            }
            return product.str();
        };
        const auto fraction = [&] {
            std::string text = dice.between(0, 1) == 0 ? "-" : "";
            text += part();
            return text + '/' + part();
        };
        const std::array texts{fraction(), fraction()};
        const Number a = number(texts[0]);
        const Number b = number(texts[1]);
        const Rational x(texts[0]);
        const Rational y(texts[1]);
        BOOST_TEST((a + b).str() == Rational(x + y).str());
        BOOST_TEST((a - b).str() == Rational(x - y).str());
        BOOST_TEST((a * b).str() == Rational(x * y).str());
        BOOST_TEST((a / b).str() == Rational(x / y).str());
        BOOST_TEST((a < b) == (x < y));
        BOOST_TEST((a - a).str() == "0");
        const Rational whole(floor(a).str());
        BOOST_TEST((denominator(whole) == 1 && whole <= x && x < whole + 1));
        BOOST_TEST(gcd(a, b).str() == Rational(abs(x) / abs(numerator(Rational(x / y)))).str());
        BOOST_TEST(a.to_double() == x.convert_to<double>(), boost::test_tools::tolerance(1e-15));
    }
}

// GMP would abort if an allocation of its own failed.
BOOST_AUTO_TEST_CASE(gmp_allocates_nothing_for_the_longest_numbers) {
    constexpr std::uint32_t most = potentia::limits::digits;
    potentia::test::Dice dice(7);
    const GmpAllocations allocations;
    for (const std::uint32_t digits : {1U, 40U, most / 4, most / 2, most - 40, most - 1}) {
        const Number shared = draw_digits(dice, digits);
        const auto fraction = [&] {
            const Number top = draw_digits(dice, most);
            return top / (shared * draw_digits(dice, most - digits));
        };
        const Number a = fraction();
        const Number b = fraction();
        BOOST_TEST(a / a == 1);
        BOOST_TEST(floor(a.numerator() / shared) * shared <= a.numerator());
        BOOST_TEST(*Number::parse(a.str()) == a);
        BOOST_TEST(a.to_double() > 0);
        // The sum is worked out in full before it is refused.
        BOOST_CHECK_THROW(a + b + fraction() + 1 / fraction(), potentia::LimitError);
    }
    BOOST_TEST(GmpAllocations::count == 0);

    mpz_t counted;
    mpz_init_set_ui(counted, 1);
    mpz_clear(counted);
    BOOST_TEST(GmpAllocations::count == 1);
}

BOOST_AUTO_TEST_CASE(built_in_integers_keep_their_value) {
    BOOST_TEST(Number(UINT64_MAX).str() == "18446744073709551615");
    BOOST_TEST(Number(INT64_MIN).str() == "-9223372036854775808");
    BOOST_TEST(Number(INT64_MIN).to_int64().value() == INT64_MIN);
    BOOST_TEST(!Number(UINT64_MAX).to_int64().has_value());
}

BOOST_AUTO_TEST_CASE(text_is_read_in_base_ten) {
    BOOST_TEST(number("010") == 10);
    BOOST_TEST(number("+.250").str() == "1/4");
    BOOST_TEST(number("1e-3").str() == "1/1000");
    BOOST_TEST(number("-1.5E+2") == -150);
    BOOST_TEST(number("0e999999999999999999999") == 0);
    BOOST_TEST(Number::from_double(0.1).str() == "1/10");
    BOOST_TEST(number("-12.34").to_double() == -12.34);
    for (const char* text : {"", "-", ".", "e3", "1e", "1.2.3", "0x10", "1/0", "1/", "1 ", "nan"}) {
        BOOST_TEST(!Number::parse(text).has_value(), text);
    }
}

BOOST_AUTO_TEST_CASE(a_decimal_is_exact_if_it_ends_and_otherwise_has_twelve_digits) {
    BOOST_TEST(number("7/10").decimal() == "0.7");
    BOOST_TEST(number("-1/1048576").decimal() == "-0.00000095367431640625");
    BOOST_TEST(number("2/3").decimal() == "0.666666666667");
    BOOST_TEST(number("78623/12").decimal() == "6551.91666667");
    BOOST_TEST(number("1/3000").decimal() == "0.000333333333333");
    BOOST_TEST(number("10000000000000000/3").decimal() == "3333333333330000");
    BOOST_TEST(number("29999999999999/30000000000000").decimal() == "1");
}

BOOST_AUTO_TEST_CASE(gcd_mod_and_rounding_extend_to_fractions) {
    BOOST_TEST(gcd(number("1.5"), Number(1)) == number("0.5"));
    BOOST_TEST(gcd(Number(0), Number(-4)) == 4);
    BOOST_TEST(mod(Number(-1), Number(3)) == 2);
    BOOST_TEST(mod(number("-0.25"), number("1.5")) == number("1.25"));
    BOOST_TEST(floor(number("-1.5")) == -2);
    BOOST_TEST(ceil(number("1.6")) == 2);
    BOOST_TEST((number("1e400") / number("8e400") + number("1e-500")).to_double() == 0.125);
}

BOOST_AUTO_TEST_CASE(digits_are_limited) {
    BOOST_TEST(number("1e9999").str().size() == 10'000U);
    BOOST_CHECK_THROW(number("1e9999") * 10, potentia::LimitError);
    BOOST_CHECK_THROW(number("1e-99999999999999999999"), potentia::LimitError);
    BOOST_CHECK_THROW(Number(1) / 0, potentia::Error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph_number_test
