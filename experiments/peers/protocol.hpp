#pragma once

// What the shipped peers share: the protocol of docs/peers.md. They use none of the library.

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace potentia::peers {

class Stages {
public:
    /// Reports at once, so that a run that is stopped later still has the figure.
    void finish(const char* key) {
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start_;
        std::cerr << key + (": " + std::to_string(taken.count())) + '\n';
        start_ = std::chrono::steady_clock::now();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

struct Arc {
    int from = 0;
    int to = 0;
    std::int64_t weight = 0;
};

struct RankInput {
    int vertex_count = 0;
    std::vector<Arc> arcs = {};
    std::int64_t total_weight = 0;
};

/// Reads the harness's copy of a dataset, which is well formed and has one arc on each line.
inline RankInput read_rank_input() {
    RankInput input;
    std::size_t arc_count = 0;
    std::string line;
    std::getline(std::cin >> input.vertex_count >> arc_count, line);
    input.arcs.resize(arc_count);
    for (Arc& arc : input.arcs) {
        std::getline(std::cin, line);
        const char* next = line.data();
        const char* end = next + line.size();
        const auto take = [&](auto& value) {
            const auto [stop, error] = std::from_chars(next, end, value);
            next = stop == end ? end : stop + 1;
            return error == std::errc();
        };
        if (!take(arc.from) || !take(arc.to) || !take(arc.weight) ||
            __builtin_add_overflow(input.total_weight, arc.weight, &input.total_weight)) {
            throw std::runtime_error("this peer takes plain input with weights that fit 64 bits");
        }
        --arc.from;
        --arc.to;
    }
    return input;
}

/// Reads, solves and prints. `solve` gives a rank for each vertex.
template <class Solve>
void answer_rank(Solve solve) {
    Stages stages;
    const RankInput input = read_rank_input();
    stages.finish("read_s");
    const std::vector<std::int64_t> ranks = solve(input);
    stages.finish("solve_s");
    const std::int64_t lowest = ranks.empty() ? 0 : *std::min_element(ranks.begin(), ranks.end());
    for (const std::int64_t rank : ranks) {
        std::cout << rank - lowest << ' ';
    }
    std::cout << '\n';
}

/// The body of main(). `work` takes the one argument.
template <class Work>
int run_peer(int argc, char** argv, Work work) noexcept {
    try {
        if (argc != 2) {
            throw std::runtime_error("this is a peer for 'potentia compare' to run");
        }
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
        work(std::string(argv[1]));
        return std::cout.flush() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

}  // namespace potentia::peers
