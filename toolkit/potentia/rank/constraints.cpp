#include <potentia/graph/detail/say.hpp>
#include <potentia/rank/constraints.hpp>

namespace potentia::rank {
namespace {

using Kind = Constraint::Kind;
using Place = Group::Place;

void add_group(const Problem& problem, std::uint32_t index, std::vector<Constraint>& list) {
    const auto& [name, members, place] = problem.groups[index];
    if (members.empty()) {
        return;
    }
    const Vertex first = members.front();
    for (const Vertex member : members) {
        if (member != first) {
            list.push_back({first, member, 0, Kind::same_rank, index});
            list.push_back({member, first, 0, Kind::same_rank, index});
        }
    }
    if (place == Place::anywhere) {
        return;
    }
    std::vector<bool> inside(problem.graph.vertex_count);
    for (const Vertex member : members) {
        inside[member] = true;
    }
    const bool on_top = place == Place::top || place == Place::top_alone;
    const Rank gap = place == Place::top_alone || place == Place::bottom_alone ? 1 : 0;
    for (Vertex other = 0; other < inside.size(); ++other) {
        if (!inside[other]) {
            list.push_back(
                {on_top ? first : other, on_top ? other : first, gap, Kind::place, index});
        }
    }
}

}  // namespace

std::vector<Constraint> constraints(const Problem& problem) {
    std::vector<Constraint> list;
    for (std::uint32_t group = 0; group < problem.groups.size(); ++group) {
        add_group(problem, group, list);
    }
    const std::size_t first_bound = list.size();
    for (const auto& [vertex, min, max] : problem.bounds) {
        if (min) {
            list.push_back({vertex, none, *min, Kind::min});
        }
        if (max) {
            list.push_back({none, vertex, -*max, Kind::max});
        }
    }
    if (!problem.bounds.empty() || problem.max_height) {
        for (Vertex vertex = 0; vertex < problem.graph.vertex_count; ++vertex) {
            list.push_back({vertex, none, 0, Kind::floor});
            if (problem.max_height) {
                list.push_back({none, vertex, -*problem.max_height, Kind::height});
            }
        }
    }
    for (std::size_t at = first_bound; problem.bounds_from_top && at < list.size(); ++at) {
        std::swap(list[at].upper, list[at].lower);
    }
    for (ArcIndex arc = 0; arc < problem.maxlens.size(); ++arc) {
        if (const auto [from, to] = problem.graph.arcs[arc];
            problem.maxlens[arc] && !problem.ignores(arc)) {
            list.push_back({to, from, -*problem.maxlens[arc], Kind::maxlen});
        }
    }
    return list;
}

std::string describe(const Problem& problem, const Constraint& constraint) {
    const auto& [upper, lower, gap, kind, group] = constraint;
    const Digraph& graph = problem.graph;
    const Vertex bounded = std::min(upper, lower);
    switch (kind) {
        case Kind::same_rank:
            return text_of("{} puts {} and {} on one rank", problem.groups[group].name,
                           graph.name(lower), graph.name(upper));
        case Kind::place:
            return text_of("{} puts {} {} {}", problem.groups[group].name, graph.name(upper),
                           gap > 0 ? "above" : "no lower than", graph.name(lower));
        case Kind::min:
        case Kind::floor:
            return text_of("{} has rank at least {}", graph.name(bounded), gap);
        case Kind::max:
            return text_of("{} has rank at most {}", graph.name(bounded), -gap);
        case Kind::maxlen:
            return text_of("{} -> {} spans at most {}", graph.name(lower), graph.name(upper), -gap);
        case Kind::height:
            break;
    }
    return text_of("the height bound gives {} rank at most {}", graph.name(bounded), -gap);
}

}  // namespace potentia::rank
