#pragma once

#include <potentia/graph/message.hpp>

#include <iosfwd>
#include <string_view>

namespace potentia::io {

/// What the user is told beside an answer.
struct Diagnostic {
    enum class Severity {
        /// A part of the answer, such as its total.
        info,
        /// The answer promises less than usual, or rests on a reading that the user should know.
        note,
        /// Something may not have been read as its author meant.
        warning,
    };

    Message message;
    Severity severity = Severity::info;
    /// Empty and 0 where there is none.
    std::string file = {};
    std::size_t line = 0;

    std::string_view severity_name() const;
    /// As a line of text, such as "FILE:LINE: warning: ...".
    std::string str(Message::Spelling spelling = nullptr) const;
    operator std::string() const { return str(); }
};

/// Prints str().
std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic);

}  // namespace potentia::io
