#pragma once

#include <potentia/graph/error.hpp>

#include <functional>
#include <memory>
#include <string>

namespace potentia::io {

using potentia::InputError;

struct Arrays;

/// The whole of one input, as bytes or as text, and the name by which messages call it.
struct Source {
    std::string name;
    std::string text;
    /// The text was turned into UTF-8, so an encoding that it declares for itself is out of date.
    bool decoded = false;
    /// Of text that is not decoded yet and has no byte-order mark. Empty means UTF-8.
    std::string encoding = {};
    /// Instead of text: gives a graph that is in memory already, for the reader to keep. See
    /// arrays.hpp.
    std::function<Arrays()> arrays = {};
};

/// Reads the file at `path`, or standard input if that is "-", and unpacks it if it is gzip. The
/// reader of a text format decodes it later. Throws InputError.
Source read_bytes(const std::string& path, const std::string& encoding = "");

/// The same, decoded at once: from the encoding of its byte-order mark, or else from `encoding`.
Source read_source(const std::string& path, const std::string& encoding = "");

}  // namespace potentia::io
