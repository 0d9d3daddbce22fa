#pragma once

#include <potentia/graph/number.hpp>
#include <potentia/io/source.hpp>

#include <string>
#include <string_view>

namespace potentia::io::detail {

/// The words of a source, line by line, for formats with one record to a line.
/// All that throws here throws InputError. The source must outlive this.
class Lines {
public:
    explicit Lines(const Source& source) : source_(source), rest_(source.text) {}

    /// Moves to the next line that is not blank and does not begin with `comment`.
    bool advance(char comment);
    std::size_t number() const { return number_; }

    bool has_word() const { return !line_.empty(); }
    /// Each takes the line's next word, which `what` names in an error.
    std::string_view take(std::string_view what);
    std::uint32_t take_whole(std::string_view what, std::uint32_t least, std::uint32_t most);
    Number take_number(std::string_view what);
    /// Refuses anything more on the line.
    void finish() const;

    [[noreturn]] void fail(const std::string& message) const;

private:
    void skip_blanks();

    const Source& source_;
    std::string_view rest_;
    std::string_view line_;
    std::size_t number_ = 0;
};

}  // namespace potentia::io::detail
