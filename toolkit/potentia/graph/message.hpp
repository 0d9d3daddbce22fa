#pragma once

#include <concepts>
#include <string>
#include <vector>

namespace potentia {

/// An option with its value, such as {"decimal", "comma"} or {"allow_cycles"}: a part of a request,
/// or what a message advises adding to one. A value in capitals stands for the user's own.
struct Setting {
    std::string option;
    std::string value = {};

    friend bool operator==(const Setting&, const Setting&) = default;
};

/// Text for the user that may name settings. They stay data until a front end spells them.
class Message {
public:
    using Spelling = std::string (*)(const Setting&);

    /// Stands in pattern() for each setting in turn.
    static constexpr char slot = '\0';

    Message() = default;
    template <std::convertible_to<std::string> Text>
    Message(const Text& pattern, std::vector<Setting> settings = {})
        : pattern_(pattern), settings_(std::move(settings)) {}

    const std::string& pattern() const noexcept { return pattern_; }
    const std::vector<Setting>& settings() const noexcept { return settings_; }

    /// The same after "FILE:LINE: ". Line 0 is left out, and so is a file with no name.
    Message at(const std::string& file, std::size_t line) const;

    /// Without a spelling, a setting reads allow_cycles or decimal="comma".
    std::string str(Spelling spelling = nullptr) const;

private:
    std::string pattern_;
    std::vector<Setting> settings_;
};

}  // namespace potentia
