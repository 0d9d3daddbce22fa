#pragma once

#include <potentia/rank/problem.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace potentia::rank::detail {

/// A priority queue for Dijkstra's algorithm: no key may be below the last one popped, or below 0.
/// An entry sits in the bucket of the highest bit in which its key differs from that last key, and
/// only ever moves down (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
class RadixHeap {
public:
    struct Entry {
        Rank key;
        std::uint32_t item;
    };

    bool empty() const { return size_ == 0; }

    void push(Rank key, std::uint32_t item) {
        buckets_[bucket_of(key)].push_back({key, item});
        ++size_;
    }

    Entry pop() {
        if (buckets_[0].empty()) {
            auto& lowest = *std::ranges::find_if(buckets_, [](auto& b) { return !b.empty(); });
            last_ = std::ranges::min(lowest, {}, &Entry::key).key;
            for (const Entry& entry : lowest) {
                buckets_[bucket_of(entry.key)].push_back(entry);
            }
            lowest.clear();
        }
        const Entry entry = buckets_[0].back();
        buckets_[0].pop_back();
        --size_;
        return entry;
    }

private:
    std::size_t bucket_of(Rank key) const {
        return static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(key ^ last_)));
    }

    std::array<std::vector<Entry>, 64> buckets_;
    Rank last_ = 0;
    std::size_t size_ = 0;
};

}  // namespace potentia::rank::detail
