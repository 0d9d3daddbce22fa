#pragma once

#include <potentia/io/source.hpp>

#include <string_view>

namespace potentia::io::detail {

inline bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

/// Throws InputError if the data is damaged, is cut short, or unpacks to more than the limit.
std::string gunzip(const Source& packed);

}  // namespace potentia::io::detail
