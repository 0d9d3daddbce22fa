#pragma once

#include <string>

namespace potentia::io {

/// The whole text of one input, and the name by which messages call it.
struct Source {
    std::string name;
    std::string text;
};

/// Reads the file at `path`, or standard input if that is "-". Throws InputError.
Source read_source(const std::string& path);

}  // namespace potentia::io
