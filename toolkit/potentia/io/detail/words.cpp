#include <potentia/io/detail/words.hpp>

#include <potentia/io/input_error.hpp>

#include <algorithm>

namespace potentia::io::detail {

std::string excerpt(std::string_view text) {
    constexpr std::size_t most_shown = 60;
    std::size_t shown = std::min(text.size(), most_shown);
    while (shown > 0 && shown < text.size() && (text[shown] & 0xC0) == 0x80) {
        --shown;
    }
    std::string result(text.substr(0, shown));
    std::ranges::replace_if(
        result, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return '\'' + result + (shown < text.size() ? "...'" : "'");
}

Number parse_number(std::string_view text, std::string_view what, const std::string& file,
                    std::size_t line) {
    std::optional<Number> value;
    try {
        value = Number::parse(text);
    } catch (const LimitError& error) {
        throw InputError(file, line, "in the " + std::string(what) + ", " + error.what());
    }
    if (!value) {
        throw InputError(file, line,
                         "the " + std::string(what) +
                             " must be a number such as 12, 0.5 or 1e-3, not " + excerpt(text));
    }
    return *value;
}

Number Words::take_number(std::string_view what) {
    return parse_number(take(), what, source_.name, line_);
}

std::string_view Words::take() {
    const char* start = at_;
    at_ = std::find_if(at_, end_, is_space);
    return {start, at_};
}

Number Words::take_unusual_integer(std::string_view what) {
    const std::string_view word = take();
    const std::size_t sign = word.starts_with('+') || word.starts_with('-') ? 1 : 0;
    std::optional<Number> value;
    try {
        if (word.find_first_not_of("0123456789", sign) == std::string_view::npos) {
            value = Number::parse(word);
        }
    } catch (const LimitError& error) {
        fail("in the " + std::string(what) + ", " + error.what());
    }
    if (!value) {
        fail("the " + std::string(what) + " must be a whole number in digits, not " +
             excerpt(word));
    }
    return *value;
}

void Words::fail(const std::string& message) const {
    throw InputError(source_.name, line_, message);
}

}  // namespace potentia::io::detail
