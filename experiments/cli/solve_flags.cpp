#include <cli/solve_flags.hpp>

#include <cli/status.hpp>
#include <potentia/io/detail/unicode.hpp>

#include <filesystem>
#include <map>

namespace potentia::cli {

void SolveFlags::declare(CommandLine& line) {
    line.option("variant", "V", variant, "the method, from the list below");
    line.option("threads", "N", threads,
                "the most threads to use, which never changes the output; the default 0 means any");
    line.option("to", "FORMAT", to,
                "plain, csv, json (which holds the certificate too), or a drawing: dot or svg");
    line.option("output,o", "FILE", output, "write here; FILE is replaced only on success");
    line.flag("cross-check", cross_check, "also solve by independent variants, and compare");
    line.flag("stats", stats, "print sizes and times to standard error");
}

Options SolveFlags::options() const {
    return {variant, static_cast<unsigned>(whole_number("--threads", threads, 0, 1024))};
}

std::optional<io::OutputFormat> SolveFlags::output_format() const {
    using enum io::OutputFormat;
    const std::map<std::string, io::OutputFormat> formats{{".plain", plain}, {".csv", csv},
                                                          {".json", json},   {".dot", dot},
                                                          {".gv", dot},      {".svg", svg}};
    const auto found = formats.find(io::detail::lower_case(
        to.empty() ? std::filesystem::path(output).extension().string() : '.' + to));
    if (found == formats.end() && !to.empty()) {
        throw UsageError("--to takes plain, csv, json, dot or svg, not '" + to + "'");
    }
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace potentia::cli
