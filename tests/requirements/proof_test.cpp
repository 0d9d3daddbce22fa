// No wrong plan is printed or accepted, with or without loops.

#include <potentia/io/verify.hpp>
#include <potentia/io/write.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>
#include <support/program.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

#include <numeric>
#include <sstream>

namespace requirements_proof_test {

using namespace potentia;
using namespace potentia::test;
using requirements::Problem;
using requirements::Solution;
using Numbers = std::vector<Number>;

std::string fixture(const std::string& name) {
    return "tests/fixtures/proofs/" + name;
}

Solution proved(const Problem& problem) {
    Solution solution = requirements::solve(problem);
    BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
    return solution;
}

bool is_within(const Number& value, const Number& truth, const Number& share) {
    return abs(value - truth) <= truth * share;
}

/// Each of the first `size` items takes `each` of the next, round a ring. Item 0 also takes one of
/// the item `size`, and goes into the last, which is wanted.
Problem ring(Vertex size, const Number& each) {
    Problem bill{.graph = {size + 2, {{size, 0}, {0, size + 1}}},
                 .quantities = {1, 1},
                 .demand = Numbers(size + 2),
                 .allow_cycles = true};
    for (Vertex item = 0; item < size; ++item) {
        bill.graph.arcs.push_back({(item + 1) % size, item});
        bill.quantities.push_back(item == 0 ? each : 1);
    }
    bill.demand.back() = 1;
    return bill;
}

/// A small bill, some of whose loops keep very little. Item 0 is bought.
Problem random_bill(Dice& dice) {
    const Vertex n = dice.between(2, 6);
    Problem bill{dice.digraph(n, dice.between(1, 8))};
    std::erase_if(bill.graph.arcs, [](Ends arc) { return arc.to == 0; });
    bill.quantities = dice.values(bill.graph.arc_count(), 1, 5);
    bill.demand = dice.values(n, 0, 2'000'000'002);
    bill.stock = bill.demand;
    bill.yields.assign(n, dice.between(0, 1) == 0 ? number("1e-8") : 1);
    for (Vertex item = 0; item < n; ++item) {
        bill.stock[item] = dice.between(0, 1) * std::max(Number(), bill.stock[item] - 2);
        bill.prices.emplace_back(dice.between(1, 9));
    }
    for (ArcIndex arc = 0; arc < bill.graph.arc_count(); ++arc) {
        bill.yields[bill.graph.arcs[arc].to] += bill.quantities[arc];
    }
    bill.where_used = dice.between(0, n - 1);
    bill.allow_cycles = true;
    return bill;
}

/// Changes one field, or one whole list, by something from a trace to everything.
void forge(Dice& dice, Solution& plan) {
    const Number factor = 1 + (dice.between(0, 1) == 0 ? 1 : -1) *
                                  number("1e-" + std::to_string(dice.between(0, 14)));
    const Vertex item = dice.between(0, static_cast<Vertex>(plan.buy.size() - 1));
    const std::array lists{&plan.buy,
                           &plan.gross,
                           &plan.runs,
                           &plan.uses,
                           &plan.worths,
                           &plan.lower.gross,
                           &plan.upper.gross,
                           &plan.lower.unit_costs,
                           &plan.upper.unit_costs,
                           &plan.lower.uses,
                           &plan.upper.uses};
    const std::uint32_t choice = dice.between(0, lists.size() + 7);
    if (choice < lists.size()) {
        Numbers& list = *lists[choice];
        for (Vertex at = 0; at < list.size(); ++at) {
            list[at] *= at == item || item == 0 ? factor : 1;
        }
        return;
    }
    switch (choice - lists.size()) {
        case 0:
            plan.spend *= factor;
            break;
        case 1:
            plan.unit_costs[item] = plan.unit_costs[item].value_or(1) * factor;
            break;
        case 2:
            plan.unit_costs[item].reset();
            break;
        case 3:
            plan.residual = number("1e-" + std::to_string(dice.between(0, 12)));
            break;
        case 4:
            std::ranges::fill(plan.components, 0);
            break;
        case 5:
            plan.lower = plan.upper = {};
            break;
        default:
            // All that one need decides is changed in step, and may be given as its own bounds.
            for (Numbers* list : {&plan.buy, &plan.gross, &plan.runs}) {
                std::ranges::for_each(*list, [&](Number& value) { value *= factor; });
            }
            plan.spend *= factor;
            plan.residual = number("1e-9");
            plan.lower.gross = plan.upper.gross =
                dice.between(0, 1) == 0 ? plan.gross : plan.lower.gross;
    }
}

/// Every value is within that share of the truth.
bool is_near(const Solution& plan, const Solution& truth, const Number& share) {
    const auto near = [&](const Number& a, const Number& b) { return is_within(a, b, share); };
    const auto near_cost = [&](const auto& a, const auto& b) { return a && near(*a, *b); };
    return std::ranges::equal(plan.buy, truth.buy, near) &&
           std::ranges::equal(plan.gross, truth.gross, near) &&
           std::ranges::equal(plan.runs, truth.runs, near) &&
           std::ranges::equal(plan.uses, truth.uses, near) &&
           std::ranges::equal(plan.unit_costs, truth.unit_costs, near_cost) &&
           near(plan.spend, truth.spend);
}

/// The same solution, with itself as its bounds.
Solution with_bounds(Solution plan) {
    plan.residual = number("1e-10");
    plan.lower = {plan.gross, {}, plan.uses};
    for (const auto& cost : plan.unit_costs) {
        plan.lower.unit_costs.push_back(cost.value());
    }
    plan.upper = plan.lower;
    return plan;
}

/// ring(size, 2/3), with prices and the uses of what is bought.
std::pair<Problem, Solution> solved_by_hand(Vertex size) {
    Problem bill = ring(size, Number(2) / 3);
    bill.prices.assign(size + 2, 7);
    bill.where_used = size;
    Solution truth;
    truth.gross.assign(size, 2);
    truth.gross.front() = 3;
    truth.gross.insert(truth.gross.end(), {3, 1});
    truth.runs = truth.gross;
    truth.buy.resize(size + 2);
    std::swap(truth.runs[size], truth.buy[size]);
    truth.spend = 21;
    truth.unit_costs.assign(size + 2, 21);
    truth.unit_costs[size] = 7;
    truth.uses.assign(size + 2, 3);
    truth.uses[size] = 1;
    return {bill, truth};
}

bool verifies(const Problem& bill, const Solution& plan) {
    std::ostringstream json;
    io::write(json, io::OutputFormat::json, io::Input<Problem>{bill, {}}, plan);
    try {
        return io::verify(io::Input<Problem>{bill, {}}, {"plan", json.str()}).status ==
               io::Verdict::Status::correct;
    } catch (const io::InputError&) {
        return false;
    }
}

BOOST_AUTO_TEST_SUITE(requirements_proofs)

BOOST_AUTO_TEST_CASE(an_answer_cannot_choose_its_own_tolerance) {
    check_refused(run({"verify", "requirements", fixture("bolts.csv"), fixture("bolts-wrong.json"),
                       "--demand", "bolt=2000000002", "--stock", fixture("bolts-stock.csv")}),
                  3, "bolt has runs 0");
    const auto verify_tight = [](const std::string& answer) {
        return run({"verify", "requirements", fixture("tight-loop.csv"), fixture(answer),
                    "--demand", "yoghurt=1", "--allow-cycles"});
    };
    check_refused(verify_tight("tight-loop-wrong.json"), 3, "990000000");
    BOOST_TEST(verify_tight("tight-loop-right.csv").status == 0);
}

BOOST_AUTO_TEST_CASE(what_no_loop_feeds_is_exact) {
    BOOST_TEST(contains(
        run({"requirements", fixture("bolts-and-loop.csv"), "--demand", "bolt=1000000000000000",
             "--stock", fixture("bolts-and-loop-stock.csv"), "--allow-cycles"})
            .out,
        "steel,1000,0,0,1000\n"));

    Problem bill = ring(150, number("0.3"));
    bill.demand.back() = number("1000000000000001/3");
    const Solution plan = proved(bill);
    BOOST_TEST(plan.residual.has_value());
    BOOST_TEST(plan.runs.back() == bill.demand.back());
    check_tampering(bill, plan, "item 151 has gross",
                    [](Solution& s) { s.gross.back() += number("1e-9"); });
}

BOOST_AUTO_TEST_CASE(an_unknown_cost_must_rest_on_an_unpriced_item) {
    check_refused(run({"verify", "requirements", "data/samples/yoghurt.csv",
                       fixture("yoghurt-unknown-cost.json"), "--demand", "yoghurt=9",
                       "--allow-cycles", "--prices", fixture("yoghurt-prices.csv")}),
                  3, "yoghurt lacks its unit cost");
}

BOOST_AUTO_TEST_CASE(the_checker_alone_proves_that_there_is_no_loop) {
    // Any equal amounts balance this ring, which uses up just what it makes.
    Problem bill{{2, {{0, 1}, {1, 0}}}, {1, 1}, {0, 0}};
    Solution plan;
    plan.buy = {0, 0};
    plan.gross = plan.runs = {5, 5};
    BOOST_TEST(contains(check(bill, plan).value().message, "goes into itself"));
    plan.components = {0, 1};
    BOOST_TEST(contains(check(bill, plan).value().message, "later component"));
    plan.components.clear();
    bill.allow_cycles = true;
    BOOST_TEST(contains(check(bill, plan).value().message, "worths"));
}

BOOST_AUTO_TEST_CASE(a_loop_is_exact_up_to_a_hundred_items_and_has_twelve_digits_beyond) {
    for (const Vertex size : {100, 101, 1500}) {
        const Solution plan = proved(ring(size, number("0.3")));
        BOOST_TEST(plan.buy[size] == (size == 100 ? Number(10) / 7 : number("1.42857142857")));
    }
}

BOOST_AUTO_TEST_CASE(a_weak_loop_keeps_the_digits_of_its_uses) {
    for (const Vertex size : {3, 150}) {
        Problem bill = ring(size, number("1/30000000000000000"));
        bill.where_used = 0;
        BOOST_TEST(
            is_within(proved(bill).uses[0] - 1, number("1/29999999999999999"), number("1e-11")));
    }
}

BOOST_AUTO_TEST_CASE(stock_that_nearly_meets_a_need_leaves_twelve_digits_or_is_refused) {
    Problem bill = ring(150, number("0.3"));
    bill.stock.resize(152);
    bill.stock[150] = Number(10) / 7 - number("1e-25");
    BOOST_TEST(proved(bill).buy[150] == number("1e-25"));
    bill.stock[150] = Number(10) / 7;
    BOOST_CHECK_THROW(requirements::solve(bill), UnsupportedError);
}

BOOST_AUTO_TEST_CASE(many_loops_in_a_row_give_way_to_bounds_before_the_limit_on_digits) {
    // Each item keeps 1 - 1/p of what it makes, and takes 1 - 1/p of the next, but for a trace.
    constexpr Vertex n = 1200;
    Problem bill{.graph = {n}, .demand = Numbers(n), .allow_cycles = true};
    for (Vertex item = 0; item + 1 < n; ++item) {
        const Number kept = 1 - Number(1) / (1'000'000'007 + 2 * item);
        bill.graph.arcs.insert(bill.graph.arcs.end(), {{item, item}, {item + 1, item}});
        bill.quantities.insert(bill.quantities.end(), {1 - kept, kept + number("1e-20")});
    }
    bill.demand[0] = 1;
    const Solution plan = proved(bill);
    BOOST_TEST(plan.residual.has_value());
    BOOST_TEST(plan.buy.back() == 1);
}

BOOST_AUTO_TEST_CASE(a_large_tangle_is_solved_or_refused_however_little_it_keeps) {
    for (const char* each : {"0.24999975", "0.275"}) {
        constexpr Vertex n = 1200;
        Problem bill{.graph = {n}, .demand = Numbers(n), .allow_cycles = true};
        Dice dice(1);
        for (Vertex arc = 0; arc < 4 * n; ++arc) {
            bill.graph.arcs.push_back({arc < n ? (arc + 1) % n : dice.between(0, n - 1), arc % n});
        }
        bill.quantities.assign(bill.graph.arc_count(), number(each));
        bill.demand[0] = 1;
        if (4 * number(each) > 1) {
            BOOST_CHECK_THROW(requirements::solve(bill), CycleError);
            continue;
        }
        // Each unit made leaves a millionth over.
        const Numbers gross = proved(bill).gross;
        BOOST_TEST(is_within(std::reduce(gross.begin(), gross.end()), 1'000'000, number("1e-11")));
    }
}

BOOST_AUTO_TEST_CASE(no_forgery_that_is_off_by_more_than_the_stated_bound_is_accepted) {
    int accepted = 0;
    int refused = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const bool is_large = seed % 20 == 0;
        auto [bill, truth] =
            is_large ? solved_by_hand(101) : std::pair(random_bill(dice), Solution());
        const Solution honest = proved(bill);
        truth = is_large ? truth : honest;
        BOOST_TEST_REQUIRE(
            (is_near(honest, truth, requirements::error_limit()) && verifies(bill, honest)));
        for (int attempt = 0; attempt < 40; ++attempt) {
            BOOST_TEST_INFO_SCOPE("seed " << seed << ", attempt " << attempt);
            Solution plan = attempt % 2 == 0 || is_large ? honest : with_bounds(honest);
            for (std::uint32_t count = dice.between(1, 3); count > 0; --count) {
                forge(dice, plan);
            }
            const bool is_proved = !check(bill, plan);
            const bool has_loops = !honest.worths.empty();
            BOOST_TEST(
                (!is_proved || is_near(plan, truth, has_loops ? requirements::error_limit() : 0)));
            BOOST_TEST((!verifies(bill, plan) ||
                        is_near(plan, truth, number(has_loops ? "1e-9" : "1e-11"))));
            ++(is_proved ? accepted : refused);
        }
    }
    BOOST_TEST((accepted > 100 && refused > 1000));
}

BOOST_AUTO_TEST_CASE(a_rounded_answer_of_the_first_release_is_still_right) {
    const std::string in = "tests/fixtures/answers-1/";
    const std::vector<std::string> command{"verify",   "requirements",   in + "cheese.csv",
                                           "-",        "--allow-cycles", "--demand",
                                           "cheese=1", "--prices",       in + "cheese-prices.csv"};
    std::string json = contents(in + "cheese.json");
    BOOST_TEST(run(command, json).status == 0);
    json.replace(json.find("67619047619"), 11, "67619048619");
    BOOST_TEST(run(command, json).status == 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_proof_test
