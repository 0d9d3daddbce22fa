#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

namespace requirements_test {

using namespace potentia;

/// Follows every path down from an item separately.
void explode(const requirements::Problem& problem, Vertex item, const Number& amount,
             std::vector<Number>& buy) {
    bool is_made = false;
    for (ArcIndex arc = 0; arc < problem.graph.arc_count(); ++arc) {
        if (problem.graph.arcs[arc].to == item) {
            is_made = true;
            explode(problem, problem.graph.arcs[arc].from,
                    amount * problem.quantities[arc] / problem.yield(item), buy);
        }
    }
    buy[item] += is_made ? 0 : amount;
}

/// Item 2 takes 3 of item 1 and 1 of item 0; item 1 takes 2 of item 0.
struct Solved {
    requirements::Problem problem{{3, {{1, 2}, {0, 2}, {0, 1}}}, {3, 1, 2}, {0, 0, 1}};
    requirements::Solution solution;

    Solved() {
        solution.buy = {7, 0, 0};
        solution.gross = {7, 3, 1};
        solution.runs = {0, 3, 1};
    }

    template <class Change>
    void refuses(const std::string& part, Change change) const {
        test::check_tampering(problem, solution, part, change);
    }
};

BOOST_FIXTURE_TEST_SUITE(requirements_basics, Solved)

BOOST_AUTO_TEST_CASE(every_exact_variant_agrees_with_following_each_path) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        test::Dice dice(seed);
        const Vertex n = dice.between(1, 8);
        requirements::Problem bill{dice.dag(n, dice.between(0, 12))};
        bill.quantities = dice.values(bill.graph.arc_count(), 0, seed % 3 == 0 ? 2'000'000'000 : 4);
        bill.demand = dice.values(n, 0, 2);
        bill.yields = dice.values(seed % 2 == 0 ? n : 0, 1, 6);
        std::vector<Number> buy(n);
        for (Vertex item = 0; item < n; ++item) {
            explode(bill, item, bill.demand[item], buy);
        }
        for (const auto& variant : requirements::variants()) {
            const auto answer = requirements::solve(bill, {std::string(variant.name)});
            BOOST_TEST(check(bill, answer).value_or(Flaw{}).message == "");
            BOOST_TEST((!variant.exact || answer.buy == buy), variant.name << ", seed " << seed);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_loop_and_a_yield_of_zero_are_refused) {
    problem.yields = {1, 0, 1};
    BOOST_CHECK_THROW(requirements::solve(problem), Error);
    problem.yields.clear();
    problem.graph.arcs[1] = {2, 0};
    BOOST_CHECK_THROW(requirements::solve(problem), CycleError);
}

BOOST_AUTO_TEST_CASE(the_checker_refuses_tampering) {
    refuses("item 0 has buy 6", [](auto& s) { s.buy[0] = 6; });
    refuses("item 1 has buy 3", [](auto& s) { s.buy[1] = 3; });
    refuses("item 1 has gross 4", [](auto& s) { s.gross[1] = 4; });
    refuses("item 1 has runs 2", [](auto& s) {
        s.runs[1] = 2;
        s.gross[0] = s.buy[0] = 5;
    });
    refuses("item 2 has gross 0", [](auto& s) { s.buy = s.gross = s.runs = {0, 0, 0}; });
    refuses("one value for each", [](auto& s) { s.runs.clear(); });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_test
