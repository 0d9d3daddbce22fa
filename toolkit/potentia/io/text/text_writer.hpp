#pragma once

#include <potentia/graph/number.hpp>

#include <algorithm>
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
        if (text.size() > buffer_.size() - used_) {
            flush();
            buffer_.resize(std::max(buffer_.size(), text.size()));
        }
        // Most pieces are separators, for which a call to memcpy would take most of the time.
        if (text.size() == 1) {
            buffer_[used_] = text[0];
        } else {
            text.copy(&buffer_[used_], text.size());
        }
        used_ += text.size();
        return *this;
    }

    /// As a decimal.
    TextWriter& operator<<(const Number& number) {
        constexpr std::size_t longest = 20;
        const auto whole = number.to_int64();
        if (!whole || buffer_.size() - used_ < longest) {
            return *this << number.decimal();
        }
        used_ =
            std::to_chars(&buffer_[used_], &buffer_[used_ + longest], *whole).ptr - buffer_.data();
        return *this;
    }

    /// A character would be taken for a number.
    TextWriter& operator<<(char) = delete;
    TextWriter& operator<<(std::integral auto number) { return *this << Number(number); }

    void flush() {
        stream_.write(buffer_.data(), static_cast<std::streamsize>(std::exchange(used_, 0)));
    }

private:
    std::ostream& stream_;
    std::string buffer_ = std::string(1 << 16, '\0');
    std::size_t used_ = 0;
};

}  // namespace potentia::io::detail
