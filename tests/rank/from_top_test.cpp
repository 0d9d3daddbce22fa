// Bounds that count from the top, held against every way to print layers.

#include <potentia/io/verify.hpp>
#include <potentia/io/write.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/variants.hpp>
#include <rank/brute_force.hpp>
#include <support/random_graph.hpp>

#include <boost/test/unit_test.hpp>

#include <sstream>

namespace rank_from_top_test {

using namespace potentia;
using test::Dice;
using test::Ranks;

/// With four vertices and lower bounds up to 3, some optimum is no deeper.
constexpr rank::Rank deepest = 6;

rank::Problem pinned(Dice& dice) {
    const Vertex n = dice.between(1, 4);
    rank::Problem problem{dice.dag(n, dice.between(0, 4))};
    problem.weights = dice.values(problem.graph.arc_count(), 0, 3);
    for (std::uint32_t count = dice.between(1, 2); count > 0; --count) {
        const rank::Rank least = dice.between(0, 3);
        const std::uint32_t sides = dice.between(1, 3);
        problem.bounds.push_back(
            {dice.between(0, n - 1), sides == 1 ? std::nullopt : std::optional(least),
             sides == 2 ? std::nullopt : std::optional(least + dice.between(0, 1))});
    }
    if (dice.between(0, 2) == 0) {
        problem.max_height = dice.between(1, 4);
    }
    problem.bounds_from_top = true;
    return problem;
}

bool keeps_bounds(const rank::Problem& problem, const Ranks& layers) {
    return std::ranges::min(layers) >= 0 &&
           std::ranges::max(layers) <= problem.max_height.value_or(INT64_MAX) &&
           std::ranges::all_of(problem.bounds, [&](const rank::Bound& bound) {
               return layers[bound.vertex] >= bound.min.value_or(0) &&
                      layers[bound.vertex] <= bound.max.value_or(INT64_MAX);
           });
}

/// Tries all layers from 0 to `depth`, as they are printed: they rise along an arc.
test::Exhausted exhaust(rank::Problem problem, rank::Rank depth) {
    for (Ends& arc : problem.graph.arcs) {
        std::swap(arc.from, arc.to);
    }
    test::BruteForce search(problem, depth);
    search.allowed = [&](const Ranks& layers) { return keeps_bounds(problem, layers); };
    return search.run();
}

Ranks printed(const rank::Solution& solution, Ranks ranks) {
    for (rank::Rank& rank : ranks) {
        rank = solution.top.value() - rank;
    }
    return ranks;
}

void check_verified(const rank::Problem& problem, const rank::Solution& solution) {
    BOOST_TEST(keeps_bounds(problem, printed(solution, solution.ranks)));
    const io::Input<rank::Problem> input{problem, {}, {}, true, !solution.highest.empty()};
    for (const auto format : {io::OutputFormat::plain, io::OutputFormat::json}) {
        std::ostringstream text;
        io::write(text, format, input, solution);
        const io::Verdict verdict = io::verify(input, {"answer", text.str()});
        BOOST_TEST((verdict.status == io::Verdict::Status::correct), text.str() + verdict.message);
    }
}

BOOST_AUTO_TEST_SUITE(rank_from_top)

BOOST_AUTO_TEST_CASE(layers_ranges_and_alignments_are_those_of_brute_force) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        BOOST_TEST_CONTEXT("seed " << seed) {
            Dice dice(seed);
            const rank::Problem problem = pinned(dice);
            const test::Exhausted all = exhaust(problem, deepest);
            if (!all.objective) {
                BOOST_CHECK_THROW(rank::solve(problem), ConflictError);
                continue;
            }
            const test::Exhausted shallowest = exhaust(problem, std::ranges::max(all.least));
            rank::Solution solution = rank::solve(problem);
            add_ranges(problem, solution);
            BOOST_TEST(solution.objective == *all.objective);
            BOOST_TEST((printed(solution, solution.ranks) == shallowest.highest));
            BOOST_TEST((printed(solution, solution.highest) == shallowest.least));
            for (const auto how : {rank::Align::bottom, rank::Align::top, rank::Align::balance}) {
                rank::Solution aligned = solution;
                align(problem, aligned, how);
                check_verified(problem, aligned);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(verify_accepts_shifted_layers_if_and_only_if_they_keep_the_bounds) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const rank::Problem problem = pinned(dice);
        const test::Exhausted all = exhaust(problem, deepest);
        for (rank::Rank shift = -1; all.objective && shift <= 2; ++shift) {
            Ranks layers = all.least;
            std::string text;
            for (rank::Rank& layer : layers) {
                text += std::to_string(layer += shift) + ' ';
            }
            const io::Verdict verdict =
                io::verify(io::Input<rank::Problem>{problem, {}, {}, true}, {"answer", text});
            BOOST_TEST(
                (verdict.status == io::Verdict::Status::correct) == keeps_bounds(problem, layers),
                "seed " << seed << ": " << text << verdict.message);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_limit_on_width_keeps_the_bounds) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        rank::Problem problem{dice.dag(12, 14)};
        problem.weights = dice.values(14, 0, 3);
        problem.objective = seed % 3 == 0 ? rank::Objective::shared : rank::Objective::length;
        problem.max_width = 2;
        problem.bounds_from_top = true;
        // Layer 11 leaves room for all the other vertices, and a source can always have layer 0.
        Vertex source = 0;
        while (std::ranges::count(problem.graph.arcs, source, &Ends::to) > 0) {
            ++source;
        }
        problem.bounds = {seed % 2 == 0 ? rank::Bound{source, 0, 0}
                                        : rank::Bound{dice.between(0, 11), 11, 11}};
        for (const char* variant : {"squeeze", "coffman-graham"}) {
            BOOST_TEST_CONTEXT(variant << ", seed " << seed) {
                check_verified(problem, rank::solve(problem, {variant}));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace rank_from_top_test
