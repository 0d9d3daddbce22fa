#include <cli/commands.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

#include <algorithm>
#include <cmath>

namespace requirements_planning_test {

using namespace potentia;
using requirements::Problem;
using requirements::Solution;
using test::number;

Solution proved(const Problem& problem, const std::string& variant = "") {
    Solution solution = requirements::solve(problem, {variant});
    BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
    return solution;
}

template <class Refusal>
void check_throws(const Problem& problem, const std::string& variant, const std::string& part) {
    try {
        requirements::solve(problem, {variant});
        BOOST_ERROR("solved, where '" << part << "' was expected");
    } catch (const Refusal& error) {
        BOOST_TEST(error.message().str(cli::as_flag).find(part) != std::string::npos, error.what());
    }
}

bool near(const Number& a, const Number& b) {
    return abs(a - b) <= b / 1'000'000'000;
}

bool is_made(const Problem& bill, Vertex item) {
    return std::ranges::count(bill.graph.arcs, item, &Ends::to) > 0 &&
           std::ranges::count(bill.stop_at, item) == 0;
}

/// A storekeeper who fills one order at a time, and keeps on the shelf what a batch leaves over.
struct Storekeeper {
    const Problem& bill;
    std::vector<Number> shelf = bill.stock;
    std::vector<Number> bought = std::vector<Number>(bill.graph.vertex_count);

    void fill(Vertex item, Number amount) {
        const Number taken = std::min(amount, shelf[item]);
        shelf[item] -= taken;
        amount -= taken;
        if (!is_made(bill, item)) {
            bought[item] += amount;
            return;
        }
        const Number exact = amount / bill.yields[item];
        const Number runs = bill.whole_batches ? ceil(exact) : exact;
        shelf[item] += runs * bill.yields[item] - amount;
        for (ArcIndex arc = 0; arc < bill.graph.arc_count(); ++arc) {
            if (bill.graph.arcs[arc].to == item) {
                fill(bill.graph.arcs[arc].from,
                     runs * bill.quantities[arc] * (1 + bill.scrap[arc] / 100));
            }
        }
    }
};

Problem random_bill(test::Dice& dice, const Digraph& graph) {
    const Vertex n = graph.vertex_count;
    Problem bill{graph, dice.values(graph.arc_count(), 0, 5), dice.values(n, 0, 3)};
    bill.yields = dice.values(n, 1, 4);
    bill.scrap = dice.values(graph.arc_count(), 0, 20);
    bill.stock = dice.values(n, 0, dice.between(0, 6));
    bill.stop_at.assign(dice.between(0, 1), dice.between(0, n - 1));
    for (const Number& price : dice.values(n, 0, 9)) {
        bill.prices.emplace_back(price);
    }
    bill.where_used = dice.between(0, n - 1);
    return bill;
}

/// The plan for one unit of `item` from empty shelves.
Problem one_unit(Problem bill, Vertex item) {
    bill.demand.assign(bill.graph.vertex_count, 0);
    bill.stock = bill.demand;
    bill.demand[item] = 1;
    bill.whole_batches = false;
    return bill;
}

/// Rounds of orders, each for what the last round took. They settle if the loops are productive.
std::vector<double> settled_gross(const Problem& bill) {
    std::vector<double> per_unit;
    for (ArcIndex arc = 0; arc < bill.graph.arc_count(); ++arc) {
        const Vertex product = bill.graph.arcs[arc].to;
        per_unit.push_back(is_made(bill, product) ? bill.quantities[arc].to_double() *
                                                        (1 + bill.scrap[arc].to_double() / 100) /
                                                        bill.yields[product].to_double()
                                                  : 0);
    }
    std::vector<double> gross(bill.graph.vertex_count);
    for (int round = 0; round < 200; ++round) {
        std::vector<double> next(gross.size());
        std::ranges::transform(bill.demand, next.begin(), &Number::to_double);
        for (ArcIndex arc = 0; arc < bill.graph.arc_count(); ++arc) {
            const auto [material, product] = bill.graph.arcs[arc];
            next[material] +=
                per_unit[arc] * std::max(0.0, gross[product] - bill.stock[product].to_double());
        }
        gross = next;
    }
    return gross;
}

/// A bill whose every run takes less than two thirds as many units as it makes.
Problem productive_bill(test::Dice& dice) {
    Problem bill = random_bill(dice, dice.digraph(dice.between(1, 7), dice.between(1, 14)));
    for (ArcIndex arc = 0; arc < bill.graph.arc_count(); ++arc) {
        bill.yields[bill.graph.arcs[arc].to] += 2 * bill.quantities[arc];
    }
    bill.allow_cycles = true;
    return bill;
}

enum : Vertex { bike, trike, wheel, spoke, wire, grease };

struct Bikes {
    Problem bill{{6,
                  {{wheel, bike},
                   {wheel, trike},
                   {spoke, wheel},
                   {wire, spoke},
                   {grease, wheel},
                   {grease, bike}},
                  {"bike", "trike", "wheel", "spoke", "wire", "grease"}},
                 {2, 3, 32, 30, number("0.1"), number("0.2")},
                 {1, 1, 0, 0, 0, 0},
                 {1, 1, 1, 100, 1, 1}};

    void price() { bill.prices = {{}, {}, {}, {}, 2, 10}; }
};

/// A unit of yoghurt takes 0.9 of milk and `starter` of itself.
Problem yoghurt(const Number& starter) {
    return {.graph = {2, {{0, 1}, {1, 1}}, {"milk", "yoghurt"}},
            .quantities = {number("0.9"), starter},
            .demand = {0, 9},
            .allow_cycles = true};
}

Problem ring(const std::vector<Number>& quantities) {
    const auto n = static_cast<Vertex>(quantities.size());
    Problem bill{.graph = {n}, .quantities = quantities, .allow_cycles = true};
    for (Vertex item = 0; item < n; ++item) {
        bill.graph.arcs.push_back({(item + 1) % n, item});
        bill.demand.emplace_back(item == 0 ? 1 : 0);
    }
    return bill;
}

BOOST_FIXTURE_TEST_SUITE(requirements_planning, Bikes)

BOOST_AUTO_TEST_CASE(a_multiplier_three_levels_down_is_kept) {
    const Problem chain{{5, {{3, 4}, {2, 3}, {1, 2}, {0, 1}}}, {2, 3, 5, 7}, {0, 0, 0, 0, 11}};
    BOOST_TEST(proved(chain).buy[0] == 2310);
    BOOST_TEST(proved(chain, "leontief").buy[0] == 2310);
}

BOOST_AUTO_TEST_CASE(a_shared_sub_assembly_counts_for_each_parent_and_is_no_cycle) {
    BOOST_TEST(proved(bill).gross[wheel] == 5);
    BOOST_TEST(proved(bill).buy[wire] == 48);
    BOOST_TEST(proved(bill, "leontief").buy[wire] == 48);
}

BOOST_AUTO_TEST_CASE(stock_is_netted_once_not_once_per_parent) {
    bill.stock = {0, 0, 1, 0, 0, number("0.25")};
    for (const char* variant : {"topological", "leontief"}) {
        BOOST_TEST(proved(bill, variant).runs[wheel] == 4);
        BOOST_TEST(proved(bill, variant).buy[grease] == number("0.35"));
    }
}

BOOST_AUTO_TEST_CASE(nothing_is_rounded_before_the_last_step) {
    // Each parent alone would start a batch: 32 + 48 spokes are one run, not two.
    bill.quantities[2] = 16;
    bill.whole_batches = true;
    BOOST_TEST(proved(bill).buy[wire] == 30);
    const Problem thirds{{3, {{1, 2}, {0, 1}}}, {1, 3}, {0, 0, 1}, {1, 1, 3}};
    BOOST_TEST(proved(thirds).buy[0] == 1);
}

BOOST_AUTO_TEST_CASE(costs_roll_up_and_stop_where_the_plan_stops) {
    price();
    // A spoke takes 0.3 of wire at 2, and a wheel 32 spokes and 0.1 of grease at 10.
    BOOST_TEST(*proved(bill).unit_costs[wheel] == number("20.2"));
    BOOST_TEST(*proved(bill).unit_costs[bike] == number("42.4"));
    BOOST_TEST(proved(bill).spend == 103);
    bill.stop_at = {wheel};
    // With no price for the wheels, only the bike's own grease has a cost.
    BOOST_TEST(!proved(bill).unit_costs[bike]);
    BOOST_TEST(proved(bill).spend == 2);
    bill.prices = {{}, {}, 25, {}, {}, 10};
    for (const char* variant : {"topological", "leontief"}) {
        BOOST_TEST(proved(bill, variant).spend == 127);
        BOOST_TEST(!proved(bill, variant).unit_costs[spoke]);
    }
}

BOOST_AUTO_TEST_CASE(plans_costs_and_uses_match_a_storekeeper) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        test::Dice dice(seed);
        Problem random = random_bill(dice, dice.dag(dice.between(1, 7), dice.between(0, 11)));
        random.whole_batches = seed % 2 == 0;
        const Solution solution = proved(random);
        Storekeeper keeper{random};
        for (Vertex item = 0; item < random.graph.vertex_count; ++item) {
            keeper.fill(item, random.demand[item]);
            const Solution unit = requirements::solve(one_unit(random, item));
            BOOST_TEST(*solution.unit_costs[item] == unit.spend);
            BOOST_TEST(solution.uses[item] == unit.gross[*random.where_used]);
        }
        BOOST_TEST((solution.buy == keeper.bought));
        if (!random.whole_batches) {
            BOOST_TEST((proved(random, "leontief").buy == keeper.bought));
        }
    }
}

BOOST_AUTO_TEST_CASE(loops_with_stock_match_rounds_of_orders) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        test::Dice dice(seed);
        const Problem random = productive_bill(dice);
        const Solution solution = proved(random);
        const std::vector<double> gross = settled_gross(random);
        for (Vertex item = 0; item < gross.size(); ++item) {
            BOOST_TEST(std::abs(solution.gross[item].to_double() - gross[item]) < 1e-9);
        }
        BOOST_TEST(near(*solution.unit_costs[0], proved(one_unit(random, 0)).spend));
    }
}

BOOST_AUTO_TEST_CASE(a_change_of_units_changes_no_loop) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        test::Dice dice(seed);
        Problem random = productive_bill(dice);
        std::vector<Number> gross = proved(random).gross;
        for (Vertex item = 0; item < gross.size(); ++item) {
            const Number unit = number("1e" + std::to_string(dice.between(0, 24)));
            for (auto* amounts : {&gross, &random.demand, &random.stock, &random.yields}) {
                (*amounts)[item] *= unit;
            }
            for (ArcIndex arc = 0; arc < random.graph.arc_count(); ++arc) {
                random.quantities[arc] *= random.graph.arcs[arc].from == item ? unit : 1;
            }
        }
        BOOST_TEST((proved(random).gross == gross));
    }
}

BOOST_AUTO_TEST_CASE(a_small_loop_is_solved_exactly) {
    bill.allow_cycles = true;
    BOOST_TEST(!proved(bill).residual);
    const Solution solution = proved(yoghurt(number("0.1")));
    BOOST_TEST(solution.variant == "leontief");
    BOOST_TEST(!solution.residual);
    BOOST_TEST(solution.gross[1] == 10);
    BOOST_TEST(solution.buy[0] == 9);
    BOOST_TEST(proved(yoghurt(number("0.3"))).gross[1] == Number(90) / 7);
    BOOST_TEST(proved(yoghurt(1 - number("1e-40"))).gross[1] == number("9e40"));
}

BOOST_AUTO_TEST_CASE(a_long_loop_with_stock_is_solved) {
    std::vector<Number> quantities(5000, 1);
    quantities.back() = number("0.5");
    Problem loop = ring(quantities);
    loop.stock.assign(5000, number("0.0001"));
    // x = 1 + (x - 0.5) / 2
    BOOST_TEST(near(proved(loop).gross[0], number("1.5")));
}

BOOST_AUTO_TEST_CASE(a_large_tangle_of_loops_is_solved) {
    // Each item takes 0.2 of four others, so a unit made leaves 0.2 over, and 1 needs 5 in all.
    constexpr Vertex n = 3000;
    Problem tangle = ring(std::vector<Number>(n, number("0.2")));
    test::Dice dice(1);
    for (Vertex arc = 0; arc < 3 * n; ++arc) {
        tangle.graph.arcs.push_back({dice.between(0, n - 1), arc % n});
        tangle.quantities.push_back(tangle.quantities.front());
    }
    Number made;
    for (const Number& gross : proved(tangle).gross) {
        made += gross;
    }
    BOOST_TEST(near(made, 5));
}

BOOST_AUTO_TEST_CASE(a_loop_that_uses_up_what_it_makes_is_named) {
    check_throws<CycleError>(yoghurt(1), "", "the loop yoghurt -> yoghurt uses up");
    check_throws<CycleError>(yoghurt(2), "", "the loop yoghurt -> yoghurt uses up");
    check_throws<CycleError>(ring({2, 3}), "", "the loop 0 -> 1 -> 0 uses up");
    // Exactly what it makes, which floating point misses by a little on either side.
    for (int factor = 3; factor < 60; ++factor) {
        check_throws<CycleError>(ring({factor, number("0.1"), Number(10) / factor}), "", "uses up");
    }
    Problem two_loops = ring({1, number("0.6")});
    two_loops.graph.arcs.push_back({0, 0});
    two_loops.quantities.push_back(number("0.6"));
    check_throws<CycleError>(two_loops, "", "the loops through 0, 1 use up");
    two_loops.stop_at = {0};
    two_loops.allow_cycles = false;
    BOOST_TEST(proved(two_loops).buy[0] == 1);
}

BOOST_AUTO_TEST_CASE(what_has_no_meaning_is_refused_with_the_reason) {
    Problem loop = yoghurt(number("0.1"));
    check_throws<UnsupportedError>(loop, "topological", "use the variant leontief");
    loop.whole_batches = true;
    check_throws<CycleError>(loop, "", "whole batches have no meaning in a loop");
    loop.allow_cycles = loop.whole_batches = false;
    check_throws<CycleError>(loop, "leontief", "--allow-cycles");
    bill.whole_batches = true;
    check_throws<UnsupportedError>(bill, "leontief", "use the variant topological");
    bill.stop_at = {6};
    check_throws<Error>(bill, "", "not in the graph");
}

BOOST_AUTO_TEST_CASE(numbers_beyond_a_double_are_refused_in_a_large_loop_alone) {
    for (const char* quantity : {"1e200", "1e-200", "1e400", "1e-400"}) {
        const Number each = number(quantity);
        const Problem chain{{3, {{1, 2}, {0, 1}}}, {each, each}, {0, 0, 1}};
        BOOST_TEST(proved(chain).buy[0] == each * each);
        BOOST_TEST(proved(chain, "leontief").buy[0] == each * each);
    }
    check_throws<UnsupportedError>(ring(std::vector(200, number("0.001"))), "", "change the units");
}

BOOST_AUTO_TEST_CASE(the_checker_refuses_wrong_netting_batches_costs_and_uses) {
    price();
    bill.where_used = wire;
    bill.whole_batches = true;
    bill.stock = {0, 0, 0, 0, 10, 0};
    const auto refuses = [&](const std::string& part, auto change) {
        test::check_tampering(bill, proved(bill), part, change);
    };
    refuses("spoke has runs 1.6", [](Solution& s) { s.runs[spoke] = number("1.6"); });
    refuses("wire has buy 60", [](Solution& s) { s.buy[wire] = 60; });
    refuses("bike has unit cost 1", [](Solution& s) { s.unit_costs[bike] = 1; });
    refuses("bike lacks its unit cost", [](Solution& s) { s.unit_costs[bike].reset(); });
    refuses("the spend is 1", [](Solution& s) { s.spend = 1; });
    refuses("trike has uses 1", [](Solution& s) { s.uses[trike] = 1; });
    refuses("uses needs one value", [](Solution& s) { s.uses.clear(); });
}

BOOST_AUTO_TEST_CASE(the_checker_holds_a_loop_to_its_equations_and_its_worths) {
    const Problem loop = yoghurt(number("0.1"));
    const auto refuses = [&](const std::string& part, auto change) {
        test::check_tampering(loop, proved(loop), part, change);
    };
    refuses("milk has buy", [](Solution& s) { s.buy[0] = number("9.000000001"); });
    refuses("the stated residual", [](Solution& s) { s.residual = number("0.001"); });
    refuses("yoghurt is worth no more", [](Solution& s) { s.worths[1] = 0; });
    refuses("later component", [](Solution& s) { s.components = {1, 0}; });

    // With no demand any amount balances a loop that eats all it makes; no worth proves it.
    Problem idle = yoghurt(1);
    idle.demand = {0, 0};
    BOOST_TEST(check(idle, proved(loop)).value_or(Flaw{}).message.find("is worth no more") !=
               std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_planning_test
