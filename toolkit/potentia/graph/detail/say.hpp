#pragma once

// Messages from fmt's patterns. A Number is shown as a decimal.

#include <potentia/graph/message.hpp>
#include <potentia/graph/number.hpp>

#include <fmt/core.h>

#include <functional>
#include <tuple>

namespace potentia {
namespace detail {

std::string fill_in(fmt::string_view pattern, fmt::format_args values);

template <class Value>
auto shown(const Value& value, std::vector<Setting>* settings = nullptr) {
    if constexpr (std::same_as<Value, Setting>) {
        settings->push_back(value);
        return Message::slot;
    } else if constexpr (std::same_as<Value, Message>) {
        settings->insert(settings->end(), value.settings().begin(), value.settings().end());
        return std::string_view(value.pattern());
    } else if constexpr (std::same_as<Value, Number>) {
        return value.decimal();
    } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
        return std::string_view(value);
    } else {
        return value;
    }
}

template <class... Values>
using Pattern = fmt::format_string<decltype(shown(std::declval<const Values&>()))...>;

}  // namespace detail

/// Any Setting or Message among the values must come in the pattern's order.
template <class... Values>
Message say(detail::Pattern<Values...> pattern, const Values&... values) {
    std::vector<Setting> settings;
    const std::tuple shown{detail::shown(values, &settings)...};
    const auto fill = [&](const auto&... each) {
        return detail::fill_in(pattern, fmt::make_format_args(each...));
    };
    return {std::apply(fill, shown), std::move(settings)};
}

/// For text that names no setting.
template <class... Values>
std::string text_of(detail::Pattern<Values...> pattern, const Values&... values) {
    return say(pattern, values...).pattern();
}

/// "a, b, c", from what `spell` makes of each item. Past the `most` first it ends "and 7 more".
template <class Items, class Spell = std::identity>
std::string listed(const Items& items, Spell spell = {}, std::size_t most = 100) {
    std::string text;
    std::size_t count = 0;
    for (const auto& item : items) {
        if (count++ < most) {
            text += text_of("{}{}", count == 1 ? "" : ", ", std::invoke(spell, item));
        }
    }
    return count > most ? text_of("{} and {} more", text, count - most) : text;
}

}  // namespace potentia
