#pragma once

// Numbers as spreadsheets write them: 1,234.5 or 1.234,5 or 1 234,5 or 1'234.5.

#include <potentia/graph/number.hpp>

#include <optional>
#include <string_view>

namespace potentia::io::detail {

/// `mark` is the decimal mark, '.' or ','. The other may only stand between groups of three
/// digits. Throws LimitError for too many digits.
std::optional<Number> parse_local(std::string_view text, char mark);

/// What the numbers of one file show of its convention.
class MarkEvidence {
public:
    void note(std::string_view text);

    /// The decimal mark with which to read `text`, a number such as 1,234 that reads both ways.
    /// Nothing if the file does not settle it.
    std::optional<char> mark_for(std::string_view text, char separator) const;

private:
    struct Uses {
        bool before_decimals = false;
        bool between_groups = false;
    };

    Uses point_;
    Uses comma_;
};

}  // namespace potentia::io::detail
