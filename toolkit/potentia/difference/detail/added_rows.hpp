#pragma once

#include <potentia/difference/detail/system.hpp>
#include <potentia/difference/detail/tight_flow.hpp>
#include <potentia/graph/detail/buckets.hpp>

#include <array>

namespace potentia::difference::detail {

/// Keeps an optimum optimal while its problem gains rows, by searches near each row that it breaks.
/// Where those are few, that costs less than phases, which sweep the whole system.
class AddedRows {
public:
    /// Both must outlive this. The rows that `optimum` has no flow for yet count as added.
    AddedRows(const Problem& problem, Solution& optimum);

    /// Makes the ranks and flows optimal for the problem as it stands, which must be feasible. The
    /// ranks need not come out least, and the objective is left as it was. False once this has cost
    /// as much as phases would; solve_from() can go on from there.
    bool mend();

private:
    /// A vertex that a search has reached, over `way` from the visit at the position `from`.
    struct Visit {
        Way way;
        Vertex from;
    };

    /// One half of a search: forwards from a broken row's head, or backwards from its tail.
    struct Side {
        std::vector<Visit> visits;
        Vertex next = 0;
        Vertex count = 1;
        std::int64_t work = 0;
    };

    template <class Take>
    void each_way(Vertex vertex, Take take) const;
    void note_slack(ArcIndex row);
    void note_flow(ArcIndex row);
    std::int64_t search(ArcIndex broken);
    Vertex expand(std::uint32_t side);
    void send_round(ArcIndex broken, Vertex meeting);
    void shift(std::uint32_t side);

    const std::vector<Row>& rows_;
    Solution& optimum_;
    /// By vertex: the rows that were there at first, and a linked list of the others.
    potentia::detail::Buckets<Way> ways_;
    std::vector<ArcIndex> first_added_;
    std::vector<std::pair<Way, ArcIndex>> added_;
    /// By Way::code: 1 if flow can go that way, which is along a tight row or back against a flow.
    std::vector<std::uint8_t> is_open_;
    std::array<Side, 2> sides_;
    /// By vertex: a bit for each side that has reached it.
    std::vector<std::uint8_t> marks_;
};

}  // namespace potentia::difference::detail
