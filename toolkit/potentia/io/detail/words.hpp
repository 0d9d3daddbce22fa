#pragma once

#include <potentia/graph/number.hpp>
#include <potentia/io/source.hpp>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace potentia::io::detail {

/// A user's text as a message shows it: in quotes, short, and with no control characters.
std::string excerpt(std::string_view text);

/// `text` as Number::parse reads it. Throws InputError, in which `what` names the number.
Number parse_number(std::string_view text, std::string_view what, const std::string& file,
                    std::size_t line);

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// The whitespace-separated words of a source, and the line that they are on.
class Words {
public:
    explicit Words(const Source& source)
        : source_(source), at_(source.text.data()), end_(at_ + source.text.size()) {}

    /// Moves to the next word. False if there is none, and line() stays at the last word.
    bool advance() {
        std::size_t line = line_;
        for (; at_ != end_ && is_space(*at_); ++at_) {
            line += *at_ == '\n' || (*at_ == '\r' && at_[1] != '\n') ? 1 : 0;
        }
        line_ = at_ == end_ ? line_ : line;
        return at_ != end_;
    }

    /// After advance(): the word's first character.
    char peek() const { return *at_; }

    /// After advance(): takes the word.
    std::string_view take();

    /// After advance(): takes the word, which must be a whole number. `what` names it in the error.
    Number take_integer(std::string_view what) {
        std::int64_t value = 0;
        const auto [stop, error] = std::from_chars(at_, end_, value);
        if (error == std::errc() && (stop == end_ || is_space(*stop))) [[likely]] {
            at_ = stop;
            return value;
        }
        return take_unusual_integer(what);
    }

    /// After advance(): takes the word, which must be a whole number, a decimal or a fraction.
    Number take_number(std::string_view what);

    std::size_t line() const { return line_; }

    /// Throws InputError for the current line.
    [[noreturn]] void fail(const std::string& message) const;

private:
    static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

    Number take_unusual_integer(std::string_view what);

    const Source& source_;
    const char* at_;
    const char* end_;
    std::size_t line_ = 1;
};

}  // namespace potentia::io::detail
