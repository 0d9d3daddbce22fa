#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

#include <numeric>
#include <set>

namespace periods_test {

using namespace potentia;
using boost::test_tools::per_element;

/// The gcd over every closed walk of at most 3n arcs, which takes in a trip to each cycle and back.
Number period_by_walking(const periods::Problem& problem, Vertex start) {
    std::set<std::pair<Vertex, std::int64_t>> ends{{start, 0}};
    std::int64_t period = -1;
    for (Vertex step = 0; step < 3 * problem.graph.vertex_count; ++step) {
        std::set<std::pair<Vertex, std::int64_t>> next;
        for (const auto& [vertex, length] : ends) {
            for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
                const auto [from, to] = problem.graph.arcs[arc];
                const std::int64_t total = length + problem.durations[arc].to_int64().value();
                if (from == vertex) {
                    next.emplace(to, total);
                }
                if (from == vertex && to == start) {
                    period = period < 0 ? total : std::gcd(period, total);
                }
            }
        }
        ends = next;
    }
    return period;
}

periods::Solution proved(const periods::Problem& problem, std::string_view variant) {
    periods::Solution solution = periods::solve(problem, {std::string(variant)});
    BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
    return solution;
}

/// The ring 0 -> 1 -> 2 -> 0 of length 6, the shortcut 1 -> 0 for a cycle of 4, and 2 -> 3.
struct Solved {
    periods::Problem problem{{4, {{0, 1}, {1, 2}, {2, 0}, {1, 0}, {2, 3}, {2, 1}}},
                             {1, 2, 3, 3, 5, 2}};
    periods::Solution solution{.periods = {2, 2, 2, -1},
                               .phases = {0, 1, 1, 0},
                               .components = {0, 0, 0, 1},
                               .arcs_from_root = {none, 0, 1, none},
                               .arcs_to_root = {none, 3, 2, none},
                               .distances = {0, 1, 3, 0},
                               .variant = {},
                               .counters = {}};

    template <class Change>
    void refuses(const std::string& part, Change change) const {
        test::check_tampering(problem, solution, part, change);
    }
};

BOOST_AUTO_TEST_SUITE(periods_variants)

BOOST_AUTO_TEST_CASE(every_variant_agrees_with_walking) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        test::Dice dice(seed);
        periods::Problem problem{dice.digraph(dice.between(1, 6), dice.between(0, 8))};
        problem.durations = dice.values(problem.graph.arc_count(), 0, seed % 3 == 0 ? 1 : 4);
        std::vector<Number> expected(problem.graph.vertex_count);
        for (Vertex vertex = 0; vertex < expected.size(); ++vertex) {
            expected[vertex] = period_by_walking(problem, vertex);
        }
        for (const auto& variant : periods::variants()) {
            BOOST_TEST_CONTEXT(variant.name << ", seed " << seed) {
                BOOST_TEST(proved(problem, variant.name).periods == expected, per_element());
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_variants_agree_on_larger_graphs) {
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        test::Dice dice(seed);
        periods::Problem problem{dice.digraph(400, dice.between(380, 700))};
        problem.durations = dice.values(problem.graph.arc_count(), 0, 9);
        const periods::Solution first = proved(problem, "");
        for (const auto& variant : periods::variants()) {
            const periods::Solution solution = proved(problem, variant.name);
            BOOST_TEST(solution.periods == first.periods, per_element());
            BOOST_TEST(solution.phases == first.phases, per_element());
            BOOST_TEST(solution.components == first.components, per_element());
        }
    }
}

BOOST_AUTO_TEST_CASE(wide_and_fractional_durations_stay_exact) {
    const Digraph ring{2, {{0, 1}, {1, 0}, {1, 1}}};
    for (const auto& variant : periods::variants()) {
        const auto period = [&](const char* a, const char* b, const char* c) {
            const periods::Problem problem{ring,
                                           {test::number(a), test::number(b), test::number(c)}};
            return proved(problem, variant.name).periods[0].decimal();
        };
        BOOST_TEST(period("9e18", "9e18", "36e18") == "18000000000000000000");
        BOOST_TEST(period("0.5", "1", "2.25") == "0.75");
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(periods_checker, Solved)

BOOST_AUTO_TEST_CASE(tampered_answers_are_refused) {
    refuses("has period 2, not 1", [](auto& s) { s.periods = {1, 1, 1, -1}; });
    refuses("has period 2, not 4", [](auto& s) { s.periods = {4, 4, 4, -1}; });
    refuses("has period -1, not 0", [](auto& s) { s.periods[3] = 0; });
    refuses("has phase 1, not 0", [](auto& s) { s.phases[2] = 0; });
    refuses("one value for each", [](auto& s) { s.periods.pop_back(); });
}

BOOST_AUTO_TEST_CASE(tampered_certificates_are_refused) {
    refuses("earlier component", [](auto& s) { s.components = {1, 1, 1, 0}; });
    refuses("second root", [](auto& s) { s.components[3] = 0; });
    refuses("out of range", [](auto& s) { s.components[3] = 4; });
    refuses("only one", [](auto& s) { s.arcs_to_root[1] = none; });
    refuses("does not join", [](auto& s) { s.arcs_from_root[1] = 99; });
    refuses("does not join", [](auto& s) { s.arcs_to_root[2] = 4; });
    refuses("cycle of tree arcs", [](auto& s) { s.arcs_to_root = {none, 1, 5, none}; });
    refuses("not the one along its tree", [](auto& s) { s.arcs_from_root = {none, 5, 1, none}; });
    refuses("cycle of tree arcs", [](auto& s) {
        s.arcs_from_root = {none, 5, 1, none};
        s.distances = {0, 1, 1, 0};
    });
    refuses("not the one along its tree", [](auto& s) { s.distances[2] = 4; });
    refuses("earlier component", [](auto& s) {
        s.components = {0, 0, 1, 2};
        s.arcs_from_root[2] = s.arcs_to_root[2] = none;
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace periods_test
