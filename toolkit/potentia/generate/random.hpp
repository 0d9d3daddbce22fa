#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace potentia::generate {

/// Random choices that are the same on every platform. The standard fixes the output of its
/// engines, but not of its distributions or of std::shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Uniform in [0, bound), for bound > 0.
    std::uint32_t below(std::uint32_t bound) {
        // Without the lowest 2^64 mod bound draws, every remainder is as likely.
        const std::uint64_t rejected = -std::uint64_t{bound} % bound;
        std::uint64_t draw = engine_();
        while (draw < rejected) {
            draw = engine_();
        }
        return static_cast<std::uint32_t>(draw % bound);
    }

    /// Uniform in [least, most].
    std::uint32_t between(std::uint32_t least, std::uint32_t most) {
        return least + below(most - least + 1);
    }

    template <class Item>
    void shuffle(std::span<Item> items) {
        for (auto count = static_cast<std::uint32_t>(items.size()); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace potentia::generate
