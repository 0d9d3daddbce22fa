#pragma once

#include <string>

namespace potentia::io {

/// The whole text of one input, and the name by which messages call it.
struct Source {
    std::string name;
    std::string text;
    /// The text was turned into UTF-8, so an encoding that it declares for itself is out of date.
    bool decoded = false;
};

/// Reads the file at `path`, or standard input if that is "-", and unpacks it if it is gzip.
/// Its encoding is that of its byte-order mark, or else `encoding`; empty means UTF-8.
/// Throws InputError.
Source read_source(const std::string& path, const std::string& encoding = "");

}  // namespace potentia::io
