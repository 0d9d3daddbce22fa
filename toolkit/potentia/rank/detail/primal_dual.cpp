// Primal-dual on the tight rows. The ranks stay feasible and flow runs only on tight rows, so both
// are optimal once no vertex has excess. Each phase moves ranks until every excess has a tight path
// to a deficit, pushes flow along those paths, and then mirrors the problem.
//
// The first wave of a phase follows exact labels, so it delivers at least one unit. The total
// excess is a whole number and never grows, so the phases end.

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/rank/detail/least_optimum.hpp>
#include <potentia/rank/detail/radix_heap.hpp>
#include <potentia/rank/detail/system.hpp>

#include <algorithm>
#include <limits>

namespace potentia::rank::detail {
namespace {

class PrimalDual {
public:
    explicit PrimalDual(const System& system)
        : n_(system.size()),
          ranks_(system.start),
          excess_(system.supply),
          flows_(system.row_count()),
          labels_(n_),
          links_(n_, [&](auto put) {
              for (ArcIndex row = 0; row < system.row_count(); ++row) {
                  const auto [tail, head, minlen] = system.rows[row];
                  put(tail, {head, row, static_cast<std::int32_t>(minlen), 1});
                  put(head, {tail, row, static_cast<std::int32_t>(minlen), -1});
              }
          }) {}

    Optimum solve() {
        std::int64_t phases = 0;
        for (; update_prices(); ++phases) {
            for (int round = 0; round < 3 && refresh_labels(); ++round) {
                push_in_waves();
            }
            mirror();
        }
        if (sense_ < 0) {
            mirror();
        }
        return {std::move(ranks_), std::move(flows_), {{"phases", phases}}};
    }

private:
    struct Link {
        Vertex other;
        ArcIndex row;
        std::int32_t minlen;
        std::int32_t sense;
    };

    bool can_send(Vertex vertex, const Link& link) const {
        return link.sense == sense_ ? ranks_[vertex] - ranks_[link.other] == link.minlen
                                    : flows_[link.row] > 0;
    }

    bool can_receive(Vertex vertex, const Link& link) const {
        return link.sense != sense_ ? ranks_[link.other] - ranks_[vertex] == link.minlen
                                    : flows_[link.row] > 0;
    }

    /// Lowers each vertex by its distance to a deficit. False if there is no excess.
    bool update_prices() {
        std::vector<Rank> drops(n_, std::numeric_limits<Rank>::max());
        RadixHeap heap;
        Vertex waiting = 0;
        for (Vertex vertex = 0; vertex < n_; ++vertex) {
            waiting += excess_[vertex] > 0 ? 1 : 0;
            if (excess_[vertex] < 0) {
                heap.push(drops[vertex] = 0, vertex);
            }
        }
        if (waiting == 0) {
            return false;
        }
        Rank last = 0;
        while (waiting > 0) {
            const auto [drop, vertex] = heap.pop();
            if (drop != drops[vertex]) {
                continue;
            }
            last = drop;
            waiting -= excess_[vertex] > 0 ? 1 : 0;
            for (const Link& link : links_[vertex]) {
                const bool along = link.sense != sense_;
                const Rank reach =
                    drop + (along ? ranks_[link.other] - ranks_[vertex] - link.minlen : 0);
                if (reach < drops[link.other] && (along || flows_[link.row] > 0)) {
                    heap.push(drops[link.other] = reach, link.other);
                }
            }
        }
        for (Vertex vertex = 0; vertex < n_; ++vertex) {
            ranks_[vertex] -= std::min(drops[vertex], last);
        }
        return true;
    }

    /// Labels each vertex with its hops to a deficit. False if no excess can reach one.
    bool refresh_labels() {
        order_.clear();
        for (Vertex vertex = 0; vertex < n_; ++vertex) {
            labels_[vertex] = excess_[vertex] < 0 ? 0 : none;
            if (labels_[vertex] == 0) {
                order_.push_back(vertex);
            }
        }
        active_.clear();
        for (std::size_t next = 0; next < order_.size(); ++next) {
            const Vertex vertex = order_[next];
            if (excess_[vertex] > 0) {
                activate(vertex);
            }
            for (const Link& link : links_[vertex]) {
                if (labels_[link.other] == none && can_receive(vertex, link)) {
                    labels_[link.other] = labels_[vertex] + 1;
                    order_.push_back(link.other);
                }
            }
        }
        return !active_.empty();
    }

    void activate(Vertex vertex) {
        active_.resize(std::max<std::size_t>(active_.size(), labels_[vertex] + 1));
        active_[labels_[vertex]].push_back(vertex);
    }

    void push_in_waves() {
        std::vector<Vertex> wave;
        scanned_ = 0;
        for (bool moved = true; moved && scanned_ <= flows_.size() / 2;) {
            moved = false;
            for (std::size_t label = active_.size(); label-- > 0;) {
                wave.clear();
                wave.swap(active_[label]);
                moved = moved || !wave.empty();
                std::ranges::for_each(wave, [this](Vertex vertex) { discharge(vertex); });
            }
            scanned_ += active_.size() / 8;
        }
    }

    /// Pushes one label down, and relabels the vertex if excess is left.
    void discharge(Vertex vertex) {
        Vertex lowest = none;
        Number& excess = excess_[vertex];
        for (const Link& link : links_[vertex]) {
            if (labels_[link.other] == none || !can_send(vertex, link)) {
                continue;
            }
            if (labels_[link.other] >= labels_[vertex]) {
                lowest = std::min(lowest, labels_[link.other]);
                continue;
            }
            const bool along = link.sense == sense_;
            const Number amount = along ? excess : std::min(excess, flows_[link.row]);
            flows_[link.row] += along ? amount : -amount;
            excess -= amount;
            const bool was_active = excess_[link.other] > 0;
            if ((excess_[link.other] += amount) > 0 && !was_active) {
                activate(link.other);
            }
            if (excess == 0) {
                return;
            }
        }
        scanned_ += links_[vertex].size();
        labels_[vertex] = lowest >= n_ ? none : lowest + 1;
        if (labels_[vertex] != none) {
            activate(vertex);
        }
    }

    void mirror() {
        sense_ = -sense_;
        for (Vertex vertex = 0; vertex < n_; ++vertex) {
            ranks_[vertex] = -ranks_[vertex];
            excess_[vertex] = -excess_[vertex];
        }
    }

    Vertex n_;
    std::int32_t sense_ = 1;
    std::vector<Rank> ranks_;
    std::vector<Number> excess_;
    std::vector<Number> flows_;
    std::vector<Vertex> labels_;
    potentia::detail::Buckets<Link> links_;
    std::vector<Vertex> order_;
    std::vector<std::vector<Vertex>> active_;
    std::size_t scanned_ = 0;
};

}  // namespace

Solution primal_dual(const Problem& problem, const Options& /*options*/) {
    const System system = make_system(problem);
    Optimum optimum = PrimalDual(system).solve();
    lower_to_least(system, optimum);
    return make_solution(problem, system, std::move(optimum));
}

}  // namespace potentia::rank::detail
