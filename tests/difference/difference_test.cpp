#include <potentia/difference/detail/added_rows.hpp>
#include <potentia/difference/solve.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

#include <numeric>
#include <set>

namespace difference_test {

using namespace potentia;
using boost::test_tools::per_element;
using difference::Problem;
using difference::Rank;
using test::Dice;
using Ranks = std::vector<Rank>;

Rank signed_between(Dice& dice, int least, int most) {
    return Rank{least} + dice.between(0, most - least);
}

/// The supplies add up to 0, unless `is_balanced` is false.
Problem random_system(Dice& dice, Vertex n, ArcIndex rows, bool is_balanced = true) {
    Problem problem{std::vector<Number>(n)};
    for (const auto [tail, head] : dice.digraph(n, rows).arcs) {
        problem.rows.push_back({tail, head, signed_between(dice, -2, 1)});
    }
    for (const auto [from, to] : dice.digraph(n, n).arcs) {
        const Number amount = Number(dice.between(0, 3)) / dice.between(1, 2);
        problem.supply[from] += amount;
        problem.supply[to] -= is_balanced ? amount : 1;
    }
    return problem;
}

/// Hidden ranks keep its rows, and a hidden flow meets its supplies.
Problem solvable_system(Dice& dice, Vertex n, Vertex reach, int slack) {
    Problem problem{std::vector<Number>(n)};
    const std::vector<Number> hidden = dice.values(n, 0, 50);
    for (auto [tail, head] : dice.dag(n, 3 * n, reach).arcs) {
        if (dice.between(0, 3) == 0) {
            std::swap(tail, head);
        }
        const Rank length = (hidden[tail] - hidden[head]).to_int64().value();
        problem.rows.push_back({tail, head, length - dice.between(0, slack)});
        const Number flow = dice.between(0, 9);
        problem.supply[tail] += flow;
        problem.supply[head] -= flow;
    }
    return problem;
}

struct Best {
    Number objective;
    Ranks least;
};

/// Tries every ranking in [0, top]^n.
std::optional<Best> exhaust(const Problem& problem, Rank top) {
    std::optional<Best> best;
    Ranks ranks(problem.supply.size());
    const auto holds = [&](const difference::Row& row) {
        return ranks[row.tail] - ranks[row.head] >= row.gap;
    };
    while (true) {
        if (std::ranges::all_of(problem.rows, holds)) {
            const Number cost =
                std::inner_product(ranks.begin(), ranks.end(), problem.supply.begin(), Number());
            if (!best || cost < best->objective) {
                best = {cost, ranks};
            } else if (cost == best->objective) {
                std::ranges::transform(ranks, best->least, best->least.begin(), std::ranges::min);
            }
        }
        const auto digit = std::ranges::find_if(ranks, [&](Rank rank) { return rank < top; });
        if (digit == ranks.end()) {
            return best;
        }
        ++*digit;
        std::fill(ranks.begin(), digit, 0);
    }
}

bool proves_infeasible(const Problem& problem, const std::vector<ArcIndex>& cycle) {
    Rank sum = 0;
    for (std::size_t at = 0; at < cycle.size(); ++at) {
        const difference::Row& row = problem.rows.at(cycle[at]);
        if (row.head != problem.rows.at(cycle[(at + 1) % cycle.size()]).tail) {
            return false;
        }
        sum += row.gap;
    }
    return sum > 0;
}

bool proves_unbounded(const Problem& problem, const std::vector<Vertex>& set) {
    Number supply;
    for (const Vertex vertex : set) {
        supply += problem.supply.at(vertex);
    }
    const auto move = [&](Vertex vertex) {
        return -supply.sign() * std::ranges::count(set, vertex);
    };
    return supply != 0 && std::ranges::all_of(problem.rows, [&](const difference::Row& row) {
               return move(row.tail) >= move(row.head);
           });
}

constexpr std::array exact_variants{"auto", "ssp", "lp", "primal-dual", "simplex"};

BOOST_AUTO_TEST_SUITE(difference_systems)

BOOST_AUTO_TEST_CASE(cyclic_systems_with_negative_gaps_agree_with_brute_force) {
    std::map<std::string, int> outcomes;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        Dice dice(seed);
        const Vertex n = dice.between(1, 4);
        const Problem problem = random_system(dice, n, dice.between(n, 3 * n), seed % 10 != 0);
        // A least optimum lies within 2 (n - 1) of 0, so only an unbounded system gains from more.
        const Rank top = 2 * Rank{n - 1};
        const std::optional<Best> truth = exhaust(problem, top);
        const bool is_bounded =
            truth && exhaust(problem, top + 1)->objective == truth->objective &&
            std::accumulate(problem.supply.begin(), problem.supply.end(), Number()) == 0;
        ++outcomes[!truth ? "infeasible" : is_bounded ? "solved" : "unbounded"];
        for (const char* variant : exact_variants) {
            BOOST_TEST_INFO_SCOPE(variant << ", seed " << seed);
            try {
                const difference::Solution solution = solve(problem, {variant});
                BOOST_TEST_REQUIRE(is_bounded);
                BOOST_TEST(solution.ranks == truth->least, per_element());
                BOOST_TEST(solution.objective == truth->objective);
                BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
            } catch (const difference::InfeasibleError& error) {
                BOOST_TEST((!truth && proves_infeasible(problem, error.arcs())));
            } catch (const difference::UnboundedError& error) {
                BOOST_TEST((truth && !is_bounded && proves_unbounded(problem, error.vertices())));
            }
        }
    }
    for (const char* outcome : {"infeasible", "solved", "unbounded"}) {
        BOOST_TEST(outcomes[outcome] > 40, outcome);
    }
}

BOOST_AUTO_TEST_CASE(every_outcome_on_a_larger_system_comes_with_its_proof) {
    std::set<std::string> outcomes;
    for (std::uint32_t seed = 0; seed < 90; ++seed) {
        Dice dice(seed);
        Problem problem = solvable_system(dice, 60, dice.between(2, 60), 6);
        problem.rows[0].gap += seed % 3 == 1 ? 30 : 0;
        problem.supply[0] += seed % 3 == 2 ? 30 : 0;
        problem.supply[1] -= seed % 3 == 2 ? 30 : 0;
        std::set<Ranks> answers;
        for (const char* variant : exact_variants) {
            BOOST_TEST_INFO_SCOPE(variant << ", seed " << seed);
            try {
                const difference::Solution solution = solve(problem, {variant});
                BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
                answers.insert(solution.ranks);
                outcomes.insert("solved");
            } catch (const difference::InfeasibleError& error) {
                BOOST_TEST(proves_infeasible(problem, error.arcs()));
                outcomes.insert("infeasible");
            } catch (const difference::UnboundedError& error) {
                BOOST_TEST(proves_unbounded(problem, error.vertices()));
                outcomes.insert("unbounded");
            }
        }
        BOOST_TEST(answers.size() <= 1U);
    }
    BOOST_TEST(outcomes.size() == 3U);
}

BOOST_AUTO_TEST_CASE(phases_hand_a_cyclic_system_over_to_the_simplex_method) {
    int handovers = 0;
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
        Dice dice(seed);
        const Problem problem = solvable_system(dice, 10'000, 16U << seed, 1000);
        const difference::Solution solution = solve(problem);
        BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
        BOOST_TEST((solution.ranks == solve(problem, {"simplex"}).ranks));
        handovers += solution.counters.back().name == "pivots" ? 1 : 0;
    }
    BOOST_TEST(handovers > 0);
}

BOOST_AUTO_TEST_CASE(a_long_ring_of_negative_gaps_is_followed_to_its_end) {
    // Vertex 1 stands n above vertex 0, and each later one at most 1 below the last.
    constexpr Vertex n = 200'000;
    Problem problem{std::vector<Number>(n), {{1, 0, n}}};
    for (Vertex vertex = n - 1; vertex > 1; --vertex) {
        problem.rows.push_back({vertex, vertex - 1, -1});
    }
    problem.rows.push_back({0, n - 1, -2});
    BOOST_TEST(solve(problem, {"longest-path"}).ranks.back() == 2);
    problem.rows.back().gap = -1;
    BOOST_CHECK_EXCEPTION(solve(problem), difference::InfeasibleError,
                          [&](const Error& error) { return error.arcs().size() == n; });
}

BOOST_AUTO_TEST_CASE(any_start_gives_the_outcome_of_solving_afresh) {
    const auto outcome = [](const Problem& problem, auto solver) {
        try {
            const difference::Solution solution = solver();
            BOOST_TEST(!check(problem, solution));
            return solution.ranks;
        } catch (const difference::InfeasibleError& error) {
            BOOST_TEST(proves_infeasible(problem, error.arcs()));
            return Ranks{-1};
        } catch (const difference::UnboundedError& error) {
            BOOST_TEST(proves_unbounded(problem, error.vertices()));
            return Ranks{-2};
        }
    };
    std::map<Rank, int> outcomes;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const Vertex n = dice.between(2, 40);
        Problem problem = solvable_system(dice, n, 5, 8);
        difference::Solution start = solve(problem);
        const Problem more = random_system(dice, n + seed % 2, dice.between(0, 3));
        problem.rows.insert(problem.rows.end(), more.rows.begin(), more.rows.end());
        problem.rows[dice.between(0, n)].gap += signed_between(dice, -3, 3);
        problem.supply.resize(more.supply.size());
        for (Vertex vertex = 0; seed % 3 == 0 && vertex < more.supply.size(); ++vertex) {
            problem.supply[vertex] += more.supply[vertex];
        }
        if (seed % 5 == 0) {
            start.ranks = {INT64_MAX, INT64_MIN, 1'000'000'000};
            start.flows = {-1, Number(1) / 7, 1000};
        }
        const Ranks afresh = outcome(problem, [&] { return solve(problem); });
        ++outcomes[std::min<Rank>(afresh[0], 0)];
        for (const char* variant : {"auto", "primal-dual", "simplex"}) {
            BOOST_TEST_INFO_SCOPE(variant << ", seed " << seed);
            BOOST_TEST(
                outcome(problem, [&] { return solve_from(problem, start, {variant}); }) == afresh,
                per_element());
        }
    }
    BOOST_TEST(outcomes.size() == 3);
}

BOOST_AUTO_TEST_CASE(added_rows_are_mended_in_place_or_handed_over) {
    std::map<bool, int> outcomes;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Dice dice(seed);
        const Vertex n = dice.between(2, 40);
        Problem problem = solvable_system(dice, n, 5, 8);
        const Ranks kept = solve(problem, {"longest-path"}).ranks;
        const Rank stretch = seed % 4 == 0 ? 1000 : 1;
        for (difference::Row& row : problem.rows) {
            row.gap *= stretch;
        }
        for (Number& supply : problem.supply) {
            supply /= 1 + seed % 3;
        }
        difference::Solution optimum = solve(problem);
        difference::detail::AddedRows added(problem, optimum);
        for (int round = 0; round < 4; ++round) {
            for (const auto [tail, head] : dice.digraph(n, 5).arcs) {
                problem.rows.push_back({tail, head, (kept[tail] - kept[head]) * stretch});
            }
            const bool is_mended = added.mend();
            ++outcomes[is_mended];
            optimum = is_mended ? optimum : solve_from(problem, optimum);
            optimum.objective = solve(problem).objective;
            BOOST_TEST(!check(problem, optimum));
        }
    }
    BOOST_TEST(outcomes[true] > 500);
    BOOST_TEST(outcomes[false] > 20);
}

BOOST_AUTO_TEST_CASE(an_optimum_that_still_holds_takes_no_phase) {
    Dice dice(1);
    Problem problem = solvable_system(dice, 200, 10, 8);
    const difference::Solution first = solve(problem);
    problem.rows.push_back({0, 1, first.ranks[0] - first.ranks[1]});
    const Counter phases = solve_from(problem, first).counters.at(0);
    BOOST_TEST(phases.name == "phases");
    BOOST_TEST(phases.value == 0);
}

BOOST_AUTO_TEST_CASE(the_checker_names_the_row_or_vertex_at_fault) {
    // Vertex 0 is pulled up, and may stand at most 3 above vertex 1.
    const Problem problem{{-2, 2}, {{0, 1, 1}, {1, 0, -3}}};
    const auto refuses = [&](const std::string& part, auto change) {
        test::check_tampering(problem, difference::Solution{{3, 0}, {0, 2}, {}, -6}, part, change);
    };
    refuses("row 1 spans -4", [](auto& s) { s.ranks[0] = 4; });
    refuses("vertex 0 sends", [](auto& s) { s.flows[1] = 1; });
    refuses("row 0 carries flow", [](auto& s) { s.flows = {1, 3}; });
    refuses("cost -6, not", [](auto& s) { s.objective = 0; });
    BOOST_CHECK_THROW(solve(Problem{{0}, {{0, 1, 0}}}), Error);
    BOOST_CHECK_THROW(solve(Problem{{0, 0}, {{0, 1, INT64_MIN}}}), LimitError);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace difference_test
