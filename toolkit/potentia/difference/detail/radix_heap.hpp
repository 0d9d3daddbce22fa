#pragma once

#include <potentia/difference/problem.hpp>

#include <algorithm>
#include <bit>
#include <vector>

namespace potentia::difference::detail {

/// A priority queue for Dijkstra's algorithm: no key may be below the last one popped, or below 0.
/// An entry sits in the bucket of the highest bit in which its key differs from that last key, and
/// only ever moves down (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
class RadixHeap {
public:
    bool empty() const { return size_ == 0; }

    void push(Rank key, Vertex vertex) {
        const std::size_t bucket = bucket_of(key);
        if (bucket >= buckets_.size()) {
            buckets_.resize(bucket + 4);
        }
        if (buckets_[bucket].capacity() == 0) {
            buckets_[bucket].reserve(32);
        }
        buckets_[bucket].push_back({key, vertex});
        ++size_;
    }

    /// Removes all the entries with the lowest key, calls `take(key, vertex)` for each, and gives
    /// that key. `take` must not push.
    template <class Take>
    Rank pop_lowest(Take take) {
        auto& lowest = *std::ranges::find_if(buckets_, [](auto& b) { return !b.empty(); });
        last_ = std::ranges::min(lowest, {}, &Entry::key).key;
        for (const Entry& entry : lowest) {
            if (entry.key == last_) {
                take(entry.key, entry.vertex);
                --size_;
            } else {
                buckets_[bucket_of(entry.key)].push_back(entry);
            }
        }
        lowest.clear();
        return last_;
    }

private:
    struct Entry {
        Rank key;
        Vertex vertex;
    };

    std::size_t bucket_of(Rank key) const {
        return static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(key ^ last_)));
    }

    std::vector<std::vector<Entry>> buckets_;
    Rank last_ = 0;
    std::size_t size_ = 0;
};

}  // namespace potentia::difference::detail
