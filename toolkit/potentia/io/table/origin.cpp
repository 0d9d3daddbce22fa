#include <potentia/graph/detail/say.hpp>
#include <potentia/io/origin.hpp>

#include <algorithm>

namespace potentia::io {

namespace {

template <class Kind>
struct Located : Kind, InputError {
    explicit Located(const InputError& error)
        : Kind(error.message(), error.arcs()), InputError(error) {}
};

template <class... Kinds>
[[noreturn]] void throw_as_kind_of(const Error& error, const InputError& located) {
    ((dynamic_cast<const Kinds*>(&error) != nullptr ? throw Located<Kinds>(located) : void()), ...);
    throw InputError(located);
}

}  // namespace

void Origin::warn(std::size_t line, const Message& message) {
    warning_messages.push_back(InputError(file, line, say("warning: {}", message)).message());
    warnings.push_back(warning_messages.back().str());
}

std::size_t Origin::line(ArcIndex arc) const {
    if (arc >= arc_count_) {
        return 0;
    }
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, arc, {}, &Run::first_arc));
    return run.first_line + (arc - run.first_arc);
}

InputError Origin::locate(const Error& error, const Message& advice) const {
    std::size_t last = 0;
    for (const ArcIndex arc : error.arcs()) {
        last = std::max(last, line(arc));
    }
    const bool is_cycle = dynamic_cast<const CycleError*>(&error) != nullptr;
    const bool is_conflict = dynamic_cast<const ConflictError*>(&error) != nullptr;
    return {file, last,
            say("{}{}{}{}", error.message(), is_cycle ? cycle_advice : "",
                is_conflict ? conflict_advice : "", advice),
            error.arcs()};
}

void Origin::throw_located(const Error& error, const Message& advice) const {
    throw_as_kind_of<CycleError, ConflictError, LimitError, UnsupportedError>(
        error, locate(error, advice));
}

}  // namespace potentia::io
