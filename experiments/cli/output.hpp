#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace potentia::cli {

/// Has `write` fill the file at `path`, or standard output if that is "-". An existing file is
/// replaced only once the new one is whole. Throws std::system_error if writing fails.
void write_output(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace potentia::cli
