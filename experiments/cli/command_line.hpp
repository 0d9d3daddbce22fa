#pragma once

#include <cli/commands.hpp>

#include <boost/program_options.hpp>

namespace potentia::cli {

/// One command's options and help. Each option stores into a variable of the caller's, which keeps
/// its value if the option is absent.
class CommandLine {
public:
    /// Help is `opening`, the options, then `closing`.
    CommandLine(std::string opening, std::string closing);

    /// `name` is "stats", or "output,o" to add a letter.
    void flag(const char* name, bool& value, const std::string& help);
    void option(const char* name, const char* placeholder, std::string& value,
                const std::string& help);
    /// An option that may be repeated.
    void option(const char* name, const char* placeholder, std::vector<std::string>& values,
                const std::string& help);

    /// A problem's options, as flags. Each that is given adds to `settings`.
    void options(const std::vector<task::Option>& options, std::vector<Setting>& settings);
    /// Those of the problem that the arguments name, if they name one.
    void options(Problems problems, const Arguments& arguments, std::vector<Setting>& settings);

    /// False if the arguments ask for help, which is then printed. Throws UsageError.
    [[nodiscard]] bool parse(const Arguments& arguments);

    /// After parse(): the arguments that are not options. Throws UsageError for a wrong count.
    const Arguments& operands(std::size_t least, std::size_t most = SIZE_MAX) const;

private:
    static constexpr unsigned width = 100;

    std::string opening_;
    std::string closing_;
    boost::program_options::options_description options_{"Options", width};
    Arguments operands_;
};

/// With no file, the input is standard input.
void set_inputs(task::Request& request, std::span<const std::string> files);

}  // namespace potentia::cli
