#include <potentia/graph/detail/say.hpp>
#include <potentia/io/origin.hpp>

#include <algorithm>
#include <ostream>

namespace potentia::io {

std::string_view Diagnostic::severity_name() const {
    return severity == Severity::warning ? "warning" : severity == Severity::note ? "note" : "info";
}

std::string Diagnostic::str(Message::Spelling spelling) const {
    const bool is_labelled =
        severity == Severity::warning || (severity == Severity::note && file.empty());
    return (is_labelled ? say("{}: {}", severity_name(), message) : message)
        .at(file, line)
        .str(spelling);
}

std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic) {
    return out << diagnostic.str();
}

void Origin::begin_part(const Origin& part) {
    parts_.emplace_back(arc_count_, part.file);
    warnings.insert(warnings.end(), part.warnings.begin(), part.warnings.end());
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
    return {place, last, say("{}{}", error.message(), advice), error.arcs()};
}

}  // namespace potentia::io
