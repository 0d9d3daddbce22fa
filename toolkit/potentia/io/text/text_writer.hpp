#pragma once

#include <potentia/graph/number.hpp>

#include <array>
#include <charconv>
#include <ostream>
#include <string>
#include <string_view>

namespace potentia::io::detail {

/// Gathers small pieces of text into large writes, whatever the stream's locale. End with flush().
class TextWriter {
public:
    explicit TextWriter(std::ostream& stream) : stream_(stream) {}

    TextWriter& operator<<(std::string_view text) {
        buffer_ += text;
        if (buffer_.size() >= block_size) {
            flush();
        }
        return *this;
    }

    /// As a decimal.
    TextWriter& operator<<(const Number& number) {
        const auto whole = number.to_int64();
        if (!whole) {
            return *this << number.decimal();
        }
        std::array<char, 20> digits{};
        const char* end = std::to_chars(digits.begin(), digits.end(), *whole).ptr;
        return *this << std::string_view(digits.data(), end);
    }

    /// A character would be taken for a number.
    TextWriter& operator<<(char) = delete;
    TextWriter& operator<<(std::integral auto number) { return *this << Number(number); }

    void flush() {
        stream_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
        buffer_.clear();
    }

private:
    static constexpr std::size_t block_size = 1 << 16;

    std::ostream& stream_;
    std::string buffer_;
};

}  // namespace potentia::io::detail
