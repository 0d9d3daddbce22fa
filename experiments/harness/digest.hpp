#pragma once

#include <string>
#include <string_view>

namespace potentia::harness {

/// The 64-bit FNV-1a hash, in hexadecimal. It notices changes; it is no defence against forgery.
std::string digest(std::string_view bytes);

/// The same for a file's bytes, in constant memory. Empty unless it is a readable regular file.
std::string digest_file(const std::string& path);

}  // namespace potentia::harness
