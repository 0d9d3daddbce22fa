#pragma once

#include <potentia/graph/error.hpp>
#include <potentia/io/source.hpp>

#include <string_view>

namespace potentia::task {

/// The request itself is at fault, whatever its files hold.
class RequestError : public ErrorKind {
    using ErrorKind::ErrorKind;
};

/// One of the options that shape a problem.
struct Option {
    std::string_view name;
    /// What its value looks like, such as "ITEM=QTY". Empty if it takes none.
    std::string_view value;
    std::string help;
    bool is_repeatable = false;

    bool names_a_file() const { return value == "FILE"; }
};

/// What to load: a file, or "-" for standard input, and the settings that shape its problem.
struct Request {
    std::string input = "-";
    std::vector<Setting> settings = {};
    /// Further files, for a problem that reads several as one.
    std::vector<std::string> more_inputs = {};
    /// What is in memory already. An input or side file of such a name is not sought on disk.
    std::vector<io::Source> in_memory = {};

    /// The values given for an option, in order.
    std::vector<std::string> all(std::string_view option) const;
    bool has(std::string_view option) const { return !all(option).empty(); }
    /// Empty if it is not given.
    std::string get(std::string_view option) const { return has(option) ? all(option)[0] : ""; }
};

/// `text`, which is the value of `option`, as a whole number in a range. Throws RequestError.
std::uint64_t whole_number(const Message& option, std::string_view text, std::uint64_t least,
                           std::uint64_t most);

}  // namespace potentia::task
