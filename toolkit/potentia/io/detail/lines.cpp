#include <potentia/io/detail/lines.hpp>

#include <potentia/io/detail/words.hpp>
#include <potentia/io/input_error.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

template <class Predicate>
std::string_view take_until(std::string_view& text, Predicate stops) {
    const std::string_view taken(text.begin(), std::ranges::find_if(text, stops));
    text.remove_prefix(taken.size());
    return taken;
}

}  // namespace

bool Lines::advance(char comment) {
    while (!rest_.empty()) {
        line_ = take_until(rest_, [](char c) { return c == '\n' || c == '\r'; });
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
        ++number_;
        skip_blanks();
        if (!line_.empty() && line_.front() != comment) {
            return true;
        }
    }
    return false;
}

void Lines::skip_blanks() {
    take_until(line_, [](char c) { return !is_blank(c); });
}

std::string_view Lines::take(std::string_view what) {
    if (!has_word()) {
        fail("the line ends before the " + std::string(what) +
             (rest_.empty() ? "; is the file cut short?" : "; add it"));
    }
    const std::string_view word = take_until(line_, is_blank);
    skip_blanks();
    return word;
}

std::uint32_t Lines::take_whole(std::string_view what, std::uint32_t least, std::uint32_t most) {
    const std::string_view word = take(what);
    std::uint32_t value = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || stop != word.data() + word.size() || value < least ||
        value > most) {
        fail("the " + std::string(what) + " must be a whole number from " + std::to_string(least) +
             " to " + std::to_string(most) + ", not " + excerpt(word));
    }
    return value;
}

Number Lines::take_number(std::string_view what) {
    return parse_number(take(what), what, source_.name, number_);
}

void Lines::finish() const {
    if (has_word()) {
        fail(excerpt(line_) + " is more than this line should hold; remove it");
    }
}

void Lines::fail(const std::string& message) const {
    throw InputError(source_.name, std::max<std::size_t>(number_, 1), message);
}

}  // namespace potentia::io::detail
