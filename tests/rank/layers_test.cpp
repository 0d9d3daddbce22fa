#include <potentia/rank/break_cycles.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/ranges.hpp>
#include <potentia/rank/variants.hpp>
#include <rank/brute_force.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

#include <map>

namespace rank_layers_test {

using namespace potentia;
using boost::test_tools::per_element;
using test::Dice;
using test::Ranks;

constexpr rank::Rank top = 6;

/// Boundary by boundary, as the objective is defined.
Number shared_cost(const rank::Problem& problem, const Ranks& ranks) {
    std::map<std::pair<Vertex, rank::Rank>, Number> paid;
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        const auto [from, to] = problem.graph.arcs[arc];
        for (rank::Rank below = ranks[to]; below < ranks[from]; ++below) {
            paid[{from, below}] = std::max(paid[{from, below}], problem.weights[arc]);
        }
    }
    Number sum;
    for (const auto& entry : paid) {
        sum += entry.second;
    }
    return sum;
}

std::int64_t widest(const Ranks& ranks) {
    std::int64_t most = 0;
    for (const rank::Rank rank : ranks) {
        most = std::max<std::int64_t>(most, std::ranges::count(ranks, rank));
    }
    return most;
}

std::int64_t unevenness(const Ranks& ranks) {
    std::int64_t sum = 0;
    for (const rank::Rank rank : ranks) {
        sum += std::ranges::count(ranks, rank);
    }
    return sum;
}

test::Exhausted exhaust(const rank::Problem& problem, rank::Rank height) {
    test::BruteForce search(problem, std::min(height, problem.max_height.value_or(height)));
    search.allowed = [&](const Ranks& ranks) {
        for (ArcIndex arc = 0; arc < problem.maxlens.size(); ++arc) {
            const auto [from, to] = problem.graph.arcs[arc];
            if (ranks[from] - ranks[to] > problem.maxlens[arc].value_or(height)) {
                return false;
            }
        }
        return widest(ranks) <= problem.max_width.value_or(none);
    };
    if (problem.objective == rank::Objective::shared) {
        search.cost_of = [&](const Ranks& ranks) { return shared_cost(problem, ranks); };
    }
    return search.run();
}

/// Odd seeds share, and two in three have maxlens.
rank::Problem random_problem(std::uint32_t seed, Vertex most_vertices) {
    Dice dice(seed);
    const Vertex n = dice.between(2, most_vertices);
    rank::Problem problem{dice.dag(n, dice.between(1, 2 * n))};
    problem.weights = dice.values(problem.graph.arc_count(), 0, 4);
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        problem.minlens.push_back(dice.between(0, 2));
        const bool is_bounded = seed % 3 != 0 && dice.between(0, n) < 2;
        problem.maxlens.push_back(is_bounded ? std::optional<rank::Rank>(dice.between(1, n / 2 + 1))
                                             : std::nullopt);
    }
    problem.objective = seed % 2 == 0 ? rank::Objective::length : rank::Objective::shared;
    return problem;
}

rank::Solution proved(const rank::Problem& problem, const std::string& variant = "") {
    rank::Solution solution = rank::solve(problem, {variant});
    BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
    return solution;
}

BOOST_AUTO_TEST_SUITE(rank_layers)

BOOST_AUTO_TEST_CASE(maxlens_shared_costs_and_alignments_agree_with_brute_force) {
    int conflicts = 0;
    int evened = 0;
    for (std::uint32_t seed = 0; seed < 240; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        rank::Problem problem = random_problem(seed, 4);
        problem.max_height = seed % 5 == 0 ? std::optional(3) : std::nullopt;
        const test::Exhausted truth = exhaust(problem, top);
        if (!truth.objective) {
            BOOST_CHECK_THROW(rank::solve(problem), ConflictError);
            ++conflicts;
            continue;
        }
        for (const char* variant : {"auto", "ssp", "lp", "primal-dual"}) {
            const rank::Solution solution = proved(problem, variant);
            BOOST_TEST(solution.ranks == truth.least, per_element());
            BOOST_TEST(solution.objective == *truth.objective);
        }
        BOOST_TEST(proved(problem, "longest-path").objective >= *truth.objective);
        const rank::Rank height = std::ranges::max(truth.least);
        rank::Solution high = proved(problem);
        rank::Solution even = high;
        align(problem, high, rank::Align::top);
        align(problem, even, rank::Align::balance);
        BOOST_TEST(high.ranks == exhaust(problem, height).highest, per_element());
        BOOST_TEST(!check(problem, high).has_value());
        BOOST_TEST(cost(problem, even.ranks) == *truth.objective);
        BOOST_TEST(std::ranges::max(even.ranks) == height);
        BOOST_TEST(unevenness(even.ranks) <= unevenness(truth.least));
        evened += unevenness(even.ranks) < unevenness(truth.least) ? 1 : 0;
    }
    BOOST_TEST((conflicts > 10 && conflicts < 120 && evened > 5));
}

BOOST_AUTO_TEST_CASE(a_limit_on_width_is_kept_and_the_lower_bound_is_true) {
    int found = 0;
    int possible = 0;
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        rank::Problem problem = random_problem(seed, 4);
        problem.max_width = 1 + seed / 2 % 2;
        problem.max_height = top;
        const std::optional<Number> optimum = exhaust(problem, top).objective;
        for (const char* variant : {"auto", "coffman-graham"}) {
            possible += optimum ? 1 : 0;
            try {
                const rank::Solution solution = proved(problem, variant);
                BOOST_TEST(widest(solution.ranks) <= *problem.max_width);
                BOOST_TEST(
                    (*solution.lower_bound <= optimum.value() && *optimum <= solution.objective));
                BOOST_TEST((!solution.optimal || solution.objective == *optimum));
                ++found;
            } catch (const ConflictError&) {
                BOOST_TEST(!optimum.has_value());
            } catch (const UnsupportedError&) {
                continue;
            }
        }
    }
    BOOST_TEST((possible > 150 && 20 * found >= 19 * possible));
}

BOOST_AUTO_TEST_CASE(pins_and_groups_hold_under_a_limit_on_width) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        rank::Problem problem{dice.dag(40, 50)};
        problem.weights = dice.values(50, 1, 9);
        problem.graph.vertex_count = 44;
        problem.graph.arcs.insert(problem.graph.arcs.end(), {{40, 0}, {1, 41}, {2, 42}});
        problem.weights.resize(53, 1);
        problem.groups = {{"a group", {41, 42}}, {"the top", {40}, rank::Group::Place::top_alone}};
        problem.bounds = {{43, 5, 5}, {41, {}, 1}};
        problem.max_width = 3;
        const rank::Solution ours = proved(problem);
        BOOST_TEST(
            (ours.ranks[43] == 5 && ours.ranks[41] == ours.ranks[42] && widest(ours.ranks) <= 3));
        BOOST_TEST(ours.objective <= proved(problem, "coffman-graham").objective);
    }
}

BOOST_AUTO_TEST_CASE(coffman_and_graham_need_the_fewest_layers_at_a_width_of_two) {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        rank::Problem problem{dice.dag(6, dice.between(3, 9))};
        problem.weights.assign(problem.graph.arc_count(), 1);
        problem.max_width = 2;
        BOOST_TEST(!exhaust(problem, std::ranges::max(proved(problem, "coffman-graham").ranks) - 1)
                        .objective.has_value());
    }
}

BOOST_AUTO_TEST_CASE(the_checker_covers_widths_lower_bounds_and_shared_flows) {
    rank::Problem problem{{4, {{0, 1}, {0, 2}, {0, 3}}}, {3, 2, 2}};
    const auto refuses = [&](const std::string& part, auto change) {
        test::check_tampering(problem, proved(problem), part, change);
    };
    problem.objective = rank::Objective::shared;
    refuses("net flow", [](auto& s) { s.share_flows[0] += 1; });
    refuses("shared rows", [](auto& s) { s.share_flows.clear(); });
    refuses("cost 5, not", [](auto& s) { s.ranks = {2, 1, 1, 0}; });
    problem.max_width = 2;
    refuses("wider than 2", [](auto& s) { s.ranks = {1, 0, 0, 0}; });
    refuses("lower bound 3, not 5", [](auto& s) { s.lower_bound = 5; });
    refuses("not tight", [](auto& s) { s.optimal = true; });
    BOOST_CHECK_THROW(rank::solve(problem, {"simplex"}), UnsupportedError);
    problem.groups = {{"a group", {1, 2, 3}}};
    BOOST_CHECK_THROW(rank::solve(problem), ConflictError);
}

BOOST_AUTO_TEST_CASE(every_cycle_rule_leaves_a_dag_and_reverses_only_arcs_on_cycles) {
    using enum rank::CycleRule;
    std::map<rank::CycleRule, Number> totals;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        for (const rank::CycleRule rule : {order, weight, greedy}) {
            Dice dice(seed);
            rank::Problem problem{dice.digraph(dice.between(2, 12), dice.between(0, 25))};
            problem.weights = dice.values(problem.graph.arc_count(), 0, 99);
            const std::vector<bool> is_on_cycle = arcs_on_cycles(problem);
            for (const ArcIndex arc : break_cycles(problem, rule).reversed) {
                BOOST_TEST(is_on_cycle[arc]);
                totals[rule] += problem.weights[arc];
            }
            BOOST_TEST(proved(problem).optimal);
        }
    }
    BOOST_TEST((totals[weight] < totals[greedy] && totals[weight] < totals[order]));
}

BOOST_AUTO_TEST_CASE(the_weight_rule_reverses_the_lightest_arc_of_a_ring) {
    rank::Problem ring{{3, {{0, 1}, {1, 2}, {2, 0}}}, {1, 2, 1000}};
    BOOST_TEST(break_cycles(ring, rank::CycleRule::weight).reversed == std::vector<ArcIndex>{0},
               per_element());
}

BOOST_AUTO_TEST_CASE(the_order_rule_keeps_a_main_line_in_order) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        rank::Problem line{{8}, std::vector<Number>(9, 1)};
        for (Vertex step = 0; step < 9; ++step) {
            const Vertex from = step < 7 ? step : dice.between(1, 7);
            line.graph.arcs.push_back({from, step < 7 ? step + 1 : dice.between(0, from - 1)});
        }
        BOOST_TEST(
            break_cycles(line, rank::CycleRule::order).reversed == std::vector<ArcIndex>({7, 8}),
            per_element());
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace rank_layers_test
