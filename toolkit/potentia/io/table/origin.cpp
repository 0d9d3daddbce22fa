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

void Origin::warn(const std::string& other_file, std::size_t line, const Message& message) {
    warning_messages.push_back(InputError(other_file, line, say("warning: {}", message)).message());
    warnings.push_back(warning_messages.back().str());
}

void Origin::begin_part(const Origin& part) {
    parts_.emplace_back(arc_count_, part.file);
    warnings.insert(warnings.end(), part.warnings.begin(), part.warnings.end());
    warning_messages.insert(warning_messages.end(), part.warning_messages.begin(),
                            part.warning_messages.end());
    facts.insert(facts.end(), part.facts.begin(), part.facts.end());
}

const std::string& Origin::file_of(ArcIndex arc) const {
    const auto after =
        std::ranges::upper_bound(parts_, arc, {}, &decltype(parts_)::value_type::first);
    return after == parts_.begin() ? file : std::prev(after)->second;
}

std::size_t Origin::line(ArcIndex arc) const {
    if (arc >= arc_count_) {
        return 0;
    }
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, arc, {}, &Run::first_arc));
    return run.first_line + (arc - run.first_arc);
}

InputError Origin::locate(const Error& error, const Message& advice) const {
    const std::string& place = file_of(error.arcs().empty() ? 0 : std::ranges::max(error.arcs()));
    std::size_t last = 0;
    for (const ArcIndex arc : error.arcs()) {
        last = std::max(last, file_of(arc) == place ? line(arc) : 0);
    }
    const bool is_cycle = dynamic_cast<const CycleError*>(&error) != nullptr;
    const bool is_conflict = dynamic_cast<const ConflictError*>(&error) != nullptr;
    return {place, last,
            say("{}{}{}{}", error.message(), is_cycle ? cycle_advice : "",
                is_conflict ? conflict_advice : "", advice),
            error.arcs()};
}

void Origin::throw_located(const Error& error, const Message& advice) const {
    throw_as_kind_of<CycleError, ConflictError, LimitError, UnsupportedError>(
        error, locate(error, advice));
}

}  // namespace potentia::io
