#include <potentia/graph/number.hpp>

#include <potentia/graph/detail/wide.hpp>
#include <potentia/graph/error.hpp>
#include <potentia/graph/limits.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ostream>

namespace potentia {
namespace {

constexpr int rounded_digits = 12;

bool take(std::string_view& text, std::string_view any_of) {
    const bool found = !text.empty() && std::ranges::count(any_of, text.front()) > 0;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

int take_sign(std::string_view& text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    take(text, "+-");
    return sign;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits(
        text.begin(), std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; }));
    text.remove_prefix(digits.size());
    return digits;
}

Number append_digits(Number value, std::string_view digits) {
    constexpr std::size_t digits_per_word = 18;
    for (std::size_t at = 0; at < digits.size(); at += digits_per_word) {
        std::int64_t scale = 1;
        std::int64_t chunk = 0;
        for (const char digit : digits.substr(at, digits_per_word)) {
            scale *= 10;
            chunk = chunk * 10 + (digit - '0');
        }
        value = value * scale + chunk;
    }
    return value;
}

/// Any exponent past the limit on digits is as good as the next, so this one is capped.
std::size_t capped_exponent(std::string_view digits, std::size_t cap) {
    std::size_t exponent = 0;
    for (const char digit : digits) {
        exponent = std::min(cap, exponent * 10 + static_cast<std::size_t>(digit - '0'));
    }
    return exponent;
}

Number power_of_ten(std::size_t exponent) {
    Number power = 1;
    for (Number square = 10; exponent > 0; exponent /= 2) {
        power *= exponent % 2 == 1 ? square : 1;
        square *= exponent > 1 ? square : 1;
    }
    return power;
}

/// The decimal of digits / 10^places, without trailing zeros after the point.
std::string with_point(std::string digits, int places) {
    if (places <= 0) {
        return digits.append(static_cast<std::size_t>(-places), '0');
    }
    const auto count = static_cast<std::size_t>(places);
    digits.insert(0, count + 1 - std::min(count + 1, digits.size()), '0');
    digits.insert(digits.size() - count, 1, '.');
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.back() == '.') {
        digits.pop_back();
    }
    return digits;
}

}  // namespace

std::optional<Number> Number::parse(std::string_view text) {
    const int sign = take_sign(text);
    const std::string_view whole = take_digits(text);
    if (!whole.empty() && take(text, "/")) {
        const Number divisor = append_digits(0, take_digits(text));
        if (!text.empty() || divisor == 0) {
            return std::nullopt;
        }
        return append_digits(0, whole) * sign / divisor;
    }
    std::string_view places = take(text, ".") ? take_digits(text) : "";
    const bool has_exponent = take(text, "eE");
    const int exponent_sign = has_exponent ? take_sign(text) : 1;
    const std::string_view exponent = take_digits(text);
    if (!text.empty() || (whole.empty() && places.empty()) || has_exponent == exponent.empty()) {
        return std::nullopt;
    }
    places = places.substr(0, places.find_last_not_of('0') + 1);
    Number value = append_digits(append_digits(0, whole), places) * sign;
    if (value == 0) {
        return value;
    }
    const std::size_t shift = capped_exponent(exponent, places.size() + limits::digits);
    const std::size_t up = exponent_sign > 0 ? shift : 0;
    const std::size_t down = places.size() + shift - up;
    return up >= down ? value * power_of_ten(up - down) : value / power_of_ten(down - up);
}

Number Number::from_double(double value) {
    if (!std::isfinite(value)) {
        throw Error("a value is infinite or not a number");
    }
    std::array<char, 32> text{};
    return *parse({text.data(), std::to_chars(text.begin(), text.end(), value).ptr});
}

std::string Number::str() const {
    if (is_small()) {
        return std::to_string(word_ >> 1);
    }
    return Wide::with(*this, [&](const Wide& x) {
        return x.numerator.str() + (is_integer() ? "" : '/' + x.denominator.str());
    });
}

std::string Number::decimal() const {
    if (is_integer()) {
        return str();
    }
    const std::string minus = sign() < 0 ? "-" : "";
    if (std::int64_t count = 0; Wide::in_millionths(*this, count)) {
        return minus + with_point(std::to_string(std::abs(count)), 6);
    }
    using Integer = Wide::Integer;
    const Wide& wide = *Wide::at(word_);
    const Integer size = abs(wide.numerator);
    const auto scaled = [&](int places) {
        const Integer power = pow(Integer(10), static_cast<unsigned>(std::abs(places)));
        return places >= 0 ? size * power / wide.denominator : size / (wide.denominator * power);
    };

    // The decimal ends if and only if the denominator is 2^twos 5^fives.
    const auto twos = static_cast<unsigned>(lsb(wide.denominator));
    const Integer odd = wide.denominator >> twos;
    const auto fives =
        static_cast<unsigned>(std::ceil(static_cast<double>(msb(odd)) / std::log2(5)));
    if (odd == 1 || (odd % 5 == 0 && odd == pow(Integer(5), fives))) {
        const unsigned places = std::max(twos, fives);
        const Integer digits = size * pow(Integer(5), places - fives) << (places - twos);
        return minus + with_point(digits.str(), static_cast<int>(places));
    }
    // This many places give a few digits too many.
    const double bits = static_cast<double>(msb(wide.denominator)) - static_cast<double>(msb(size));
    int places = rounded_digits + 2 + static_cast<int>(bits * std::log10(2));
    places -= static_cast<int>(scaled(places).str().size()) - rounded_digits;
    return minus + with_point(Integer((scaled(places + 1) + 5) / 10).str(), places);
}

std::ostream& operator<<(std::ostream& stream, const Number& value) {
    return stream << value.str();
}

}  // namespace potentia
