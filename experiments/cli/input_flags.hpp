#pragma once

#include <cli/command_line.hpp>
#include <potentia/io/origin.hpp>
#include <potentia/io/read_options.hpp>
#include <potentia/io/source.hpp>

#include <string>
#include <vector>

namespace potentia::cli {

/// The options that say how to read a problem, for solving and for `verify`.
class InputFlags {
public:
    /// `roles` lists, for the help, what --columns can name.
    void declare(CommandLine& line, const std::string& roles);

    /// Throws UsageError. Ask for these before source(), which may wait on standard input.
    io::ReadOptions options() const;

    /// The input or a side file, in --encoding.
    io::Source source(const std::string& path) const { return io::read_source(path, encoding_); }

private:
    std::string from_;
    std::vector<std::string> columns_;
    std::string decimal_;
    std::string encoding_;
    bool unit_ = false;
};

/// To standard error.
void print_warnings(const io::Origin& origin);

}  // namespace potentia::cli
