#include <potentia/rank/check.hpp>
#include <support/tamper.hpp>

namespace rank_check_test {

using namespace potentia;

/// A path 0 -> 1 -> 2 -> 3 beside 0 -> 4 -> 3, solved by hand.
struct Solved {
    rank::Problem problem{{5, {{0, 1}, {1, 2}, {2, 3}, {0, 4}, {4, 3}}}, {1, 1, 1, 1, 10}};
    rank::Solution solution;

    Solved() {
        solution.ranks = {3, 2, 1, 0, 1};
        solution.objective = 15;
        solution.flows = {2, 2, 2, 0, 9};
    }

    template <class Change>
    void refuses(const std::string& part, Change change) const {
        test::check_tampering(problem, solution, part, change);
    }
};

BOOST_FIXTURE_TEST_SUITE(rank_checker, Solved)

BOOST_AUTO_TEST_CASE(any_optimal_ranking_is_accepted) {
    solution.ranks = {-7, -8, -9, -10, -9};
    BOOST_TEST(!check(problem, solution).has_value());
}

BOOST_AUTO_TEST_CASE(tampered_ranks_are_refused) {
    refuses("arc 4 -> 3 spans 0", [](auto& s) { s.ranks[4] = 0; });
    refuses("cost 24, not", [](auto& s) { s.ranks[4] = 2; });
    refuses("arc 4 -> 3 carries flow", [](auto& s) {
        s.ranks[4] = 2;
        s.objective = 24;
    });
    refuses("4 ranks for 5", [](auto& s) { s.ranks.pop_back(); });
    refuses("spans -18446744073709551615", [](auto& s) {
        s.ranks[0] = INT64_MIN;
        s.ranks[1] = INT64_MAX;
    });
}

BOOST_AUTO_TEST_CASE(tampered_flows_are_refused) {
    refuses("vertex 1 sends", [](auto& s) { s.flows[1] = 3; });
    refuses("negative flow", [](auto& s) { s.flows = {3, 3, 3, -1, 8}; });
    refuses("arc 0 -> 4 carries flow", [](auto& s) { s.flows = {1, 1, 1, 1, 10}; });
    refuses("0 flows for 5", [](auto& s) { s.flows.clear(); });
}

BOOST_AUTO_TEST_CASE(a_flaw_gives_the_arc) {
    solution.ranks[2] = 2;
    BOOST_TEST(check(problem, solution).value().arc.value() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace rank_check_test
