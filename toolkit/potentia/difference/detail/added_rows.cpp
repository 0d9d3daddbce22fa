// The out-of-kilter method (Fulkerson, 1961), one broken row at a time. If flow can get from the
// row's head back to its tail, it goes round that cycle, which raises the dual's value. If not, all
// that the head reaches can drop by 1, or all that reaches the tail can rise, and no other row
// breaks. Of the two sides of the search, the one with the smaller front goes on.
//
// Termination: each search spends some of a finite credit.

#include <potentia/difference/detail/added_rows.hpp>

#include <algorithm>

namespace potentia::difference::detail {
namespace {

/// The ways that the searches may look at for each row, which is about what a few phases cost.
constexpr std::int64_t credit_per_row = 60;

}  // namespace

AddedRows::AddedRows(const Problem& problem, Solution& optimum)
    : rows_(problem.rows),
      optimum_(optimum),
      ways_(static_cast<Vertex>(problem.supply.size()),
            [&](auto put) {
                for (ArcIndex row = 0; row < optimum.flows.size(); ++row) {
                    put(rows_[row].tail, {rows_[row].head, 2 * row});
                    put(rows_[row].head, {rows_[row].tail, 2 * row + 1});
                }
            }),
      first_added_(problem.supply.size(), none),
      marks_(problem.supply.size()) {
    for (Side& side : sides_) {
        side.visits.resize(marks_.size() + 1);
    }
}

template <class Take>
void AddedRows::each_way(Vertex vertex, Take take) const {
    std::ranges::for_each(ways_[vertex], take);
    for (ArcIndex at = first_added_[vertex]; at != none; at = added_[at].second) {
        take(added_[at].first);
    }
}

void AddedRows::note_slack(ArcIndex row) {
    is_open_[std::size_t{2} * row] = slack_of(rows_[row], optimum_.ranks) == 0 ? 1 : 0;
}

void AddedRows::note_flow(ArcIndex row) {
    is_open_[2 * row + 1] = optimum_.flows[row] != 0 ? 1 : 0;
}

bool AddedRows::mend() {
    const auto first = static_cast<ArcIndex>(optimum_.flows.size());
    const auto link = [&](Vertex vertex, Way way) {
        added_.emplace_back(way, first_added_[vertex]);
        first_added_[vertex] = static_cast<ArcIndex>(added_.size() - 1);
    };
    for (ArcIndex row = first; row < rows_.size(); ++row) {
        link(rows_[row].tail, {rows_[row].head, 2 * row});
        link(rows_[row].head, {rows_[row].tail, 2 * row + 1});
    }
    optimum_.flows.resize(rows_.size());
    is_open_.resize(2 * rows_.size());
    for (ArcIndex row = 0; row < rows_.size(); ++row) {
        note_slack(row);
        note_flow(row);
    }
    std::int64_t credit = credit_per_row * std::ssize(rows_);
    for (ArcIndex row = first; row < rows_.size(); ++row) {
        while (slack_of(rows_[row], optimum_.ranks) < 0) {
            if (credit < 0) {
                return false;
            }
            credit -= search(row);
        }
        // Only now, or the search would go back over this very row.
        note_flow(row);
    }
    return true;
}

/// Takes one step for that row, and gives the number of ways that it looked at.
std::int64_t AddedRows::search(ArcIndex broken) {
    for (const std::uint32_t side : {0, 1}) {
        const Vertex root = side == 0 ? rows_[broken].head : rows_[broken].tail;
        sides_[side] = {std::move(sides_[side].visits)};
        sides_[side].visits[0] = {{root, 0}, none};
        marks_[root] = static_cast<std::uint8_t>(1U << side);
    }
    while (true) {
        const std::uint32_t side =
            sides_[1].count - sides_[1].next <= sides_[0].count - sides_[0].next ? 1 : 0;
        if (const Vertex meeting = expand(side); meeting != none) {
            send_round(broken, meeting);
            break;
        }
        if (sides_[side].next == sides_[side].count) {
            shift(side);
            break;
        }
    }
    for (const Side& side : sides_) {
        for (const Visit& visit : std::span(side.visits).first(side.count)) {
            marks_[visit.way.other] = 0;
        }
    }
    return sides_[0].work + sides_[1].work;
}

/// Takes that side one row further. Gives a vertex that both sides have reached, or `none`.
Vertex AddedRows::expand(std::uint32_t side) {
    auto& [visits, next, count, work] = sides_[side];
    Visit* const queue = visits.data();
    std::uint8_t* const marks = marks_.data();
    const std::uint8_t* const is_open = is_open_.data();
    Vertex end = count;
    Vertex meeting = none;
    std::int64_t looked = 0;
    const Vertex last = count;
    Vertex at = next;
    for (; at < last && meeting == none; ++at) {
        // No branch on whether a way is new, which is a coin toss.
        each_way(queue[at].way.other, [&](const Way& way) {
            const std::uint32_t mark = marks[way.other];
            const std::uint32_t is_new = is_open[way.code ^ side] & ~(mark >> side);
            marks[way.other] = static_cast<std::uint8_t>(mark | (is_new << side));
            queue[end] = {{way.other, way.code ^ side}, at};
            end += is_new;
            if ((is_new & (mark >> (1 - side))) != 0) [[unlikely]] {
                meeting = way.other;
            }
            ++looked;
        });
    }
    next = at;
    count = end;
    work += looked;
    return meeting;
}

void AddedRows::send_round(ArcIndex broken, Vertex meeting) {
    std::vector<Way> path;
    for (const Side& side : sides_) {
        const Visit* visit = &*std::ranges::find(side.visits, meeting,
                                                 [](const Visit& own) { return own.way.other; });
        for (; visit->from != none; visit = &side.visits[visit->from]) {
            path.push_back(visit->way);
        }
    }
    std::vector<Number>& flows = optimum_.flows;
    Number amount;
    for (const Way way : path) {
        if (way.comes_in() != 0 && (amount == 0 || flows[way.row()] < amount)) {
            amount = flows[way.row()];
        }
    }
    flows[broken] += amount;
    for (const Way way : path) {
        flows[way.row()] += way.comes_in() != 0 ? -amount : amount;
        note_flow(way.row());
    }
}

void AddedRows::shift(std::uint32_t side) {
    const auto visits = std::span(sides_[side].visits).first(sides_[side].count);
    for (const Visit& visit : visits) {
        optimum_.ranks[visit.way.other] += side == 0 ? -1 : 1;
    }
    for (const Visit& visit : visits) {
        each_way(visit.way.other, [&](const Way& way) { note_slack(way.row()); });
    }
}

}  // namespace potentia::difference::detail
