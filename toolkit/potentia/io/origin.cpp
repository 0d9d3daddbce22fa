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
    const bool advises =
        !cycle_advice.empty() && dynamic_cast<const CycleError*>(&error) != nullptr;
    return {file, last, error.what() + (advises ? "; " + cycle_advice : "")};
}

}  // namespace potentia::io
