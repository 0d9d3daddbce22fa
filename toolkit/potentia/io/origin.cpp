#include <potentia/io/origin.hpp>

#include <algorithm>

namespace potentia::io {

std::size_t Origin::line(ArcIndex arc) const {
    if (arc >= arc_count_) {
        return 0;
    }
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, arc, {}, &Run::first_arc));
    return run.first_line + (arc - run.first_arc);
}

InputError Origin::locate(const Error& error) const {
    std::size_t last = 0;
    for (const ArcIndex arc : error.arcs()) {
        last = std::max(last, line(arc));
    }
    std::string message = error.what();
    if (dynamic_cast<const CycleError*>(&error) != nullptr) {
        message += cycle_advice;
    } else if (dynamic_cast<const ConflictError*>(&error) != nullptr) {
        message += conflict_advice;
    }
    return {file, last, message};
}

}  // namespace potentia::io
