#pragma once

#include <cli/command_line.hpp>
#include <potentia/io/write.hpp>

#include <string>

namespace potentia::cli {

/// The options that the three solving commands share.
struct SolveFlags {
    std::string variant;
    std::string threads = "0";
    std::string to;
    std::string output = "-";
    bool cross_check = false;
    bool stats = false;

    void declare(CommandLine& line);

    /// Throws UsageError.
    Options options() const;

    /// By --to, or else by the extension of the output file, if that tells. Throws UsageError.
    std::optional<io::OutputFormat> output_format() const;
};

}  // namespace potentia::cli
