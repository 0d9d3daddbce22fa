#pragma once

// Text, on ICU. All of it is UTF-8 once decode() has been over it.

#include <potentia/io/source.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace potentia::io::detail {

/// Turns the text into UTF-8 from the encoding of its byte-order mark, or else from `encoding`.
/// With neither, it is left alone. Throws InputError.
void decode(Source& source, const std::string& encoding);

/// The source itself if it needs no decoding, and otherwise a decoded copy. Throws InputError.
std::shared_ptr<const Source> as_text(const Source& bytes);

/// Without the white space, no-break spaces and NULs with which exports pad a field.
std::string_view trim(std::string_view text);

/// For keywords: only ASCII letters change.
std::string lower_case(std::string_view text);

bool is_ascii(std::string_view text);

/// With each accented letter in its one composed form. Nothing if `text` is not UTF-8.
std::optional<std::string> composed(std::string_view text);

/// Equal for names that differ only in letter case, width, spacing or a final full stop.
std::string loose_form(std::string_view name);

}  // namespace potentia::io::detail
