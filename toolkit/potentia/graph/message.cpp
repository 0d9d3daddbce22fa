// The one copy of fmt's code, so that a program which uses the library need not link to fmt.
#define FMT_HEADER_ONLY

#include <potentia/graph/detail/say.hpp>

#include <fmt/format.h>

namespace potentia {

Message Message::at(const std::string& file, std::size_t line) const {
    return file.empty() ? *this
                        : say("{}{}: {}", file, line == 0 ? "" : text_of(":{}", line), *this);
}

std::string Message::str(Spelling spelling) const {
    std::string text;
    auto setting = settings_.begin();
    for (const char letter : pattern_) {
        if (letter != slot || setting == settings_.end()) {
            text += letter;
        } else if (const Setting& named = *setting++; spelling != nullptr) {
            text += spelling(named);
        } else {
            text += named.option + (named.value.empty() ? "" : "=\"" + named.value + '"');
        }
    }
    return text;
}

std::string detail::fill_in(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

}  // namespace potentia
