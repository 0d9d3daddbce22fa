// The linear programme as it is usually written, for other solvers to be compared on.

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/pipeline/detail/reduction.hpp>
#include <potentia/pipeline/detail/timing.hpp>

#include <queue>

namespace potentia::pipeline::detail {

std::optional<difference::Problem> full_system(const Problem& problem, std::size_t most_rows) {
    const Timing timing(problem);
    const auto& [steps, delays] = timing.sweep;
    const Vertex n = problem.graph.vertex_count;
    const potentia::detail::Buckets<Vertex> users(n, [&](auto put) {
        for (const auto [from, to] : problem.graph.arcs) {
            put(from, to);
        }
    });
    // By vertex, the last step into it, which orders the vertices.
    std::vector<ArcIndex> places(n);
    for (ArcIndex step = 0; step < steps.size(); ++step) {
        places[steps[step].to] = step;
    }
    difference::Problem system = reduce(problem, timing.stage_count).system;
    // By vertex, the longest path to it from `reached_from`, without its own delay.
    std::vector<Number> before(n);
    std::vector<Vertex> reached_from(n, none);
    std::priority_queue<ArcIndex, std::vector<ArcIndex>, std::greater<>> queue;
    for (Vertex first = 0; first < n; ++first) {
        const auto pass_on = [&](Vertex vertex, const Number& delay) {
            for (const Vertex user : users[vertex]) {
                if (reached_from[user] == first) {
                    before[user] = std::max(before[user], delay);
                } else if (delay <= timing.clock) {
                    reached_from[user] = first;
                    before[user] = delay;
                    queue.push(places[user]);
                }
            }
        };
        for (pass_on(first, delays[first]); !queue.empty();) {
            const Vertex last = steps[queue.top()].to;
            queue.pop();
            const Number delay = before[last] + delays[last];
            if (delay > timing.clock && before[last] <= timing.clock &&
                delay - delays[first] <= timing.clock) {
                system.rows.push_back({first, last, 1});
            }
            pass_on(last, delay);
        }
        if (system.rows.size() > most_rows) {
            return std::nullopt;
        }
    }
    return system;
}

}  // namespace potentia::pipeline::detail
