#include <potentia/difference/solve.hpp>
#include <potentia/pipeline/detail/reduction.hpp>
#include <potentia/pipeline/solve.hpp>
#include <support/random_graph.hpp>
#include <support/tamper.hpp>

#include <boost/graph/adjacency_list.hpp>

namespace pipeline_test {

using namespace potentia;
using boost::test_tools::per_element;
using pipeline::Problem;
using pipeline::Solution;
using pipeline::Stage;
using test::Dice;
using test::number;
using Stages = std::vector<Stage>;

/// Delays are tenths up to 0.9, and widths are from 0 to 9.
Problem random_problem(Dice& dice, Vertex n, Vertex reach) {
    Problem problem{dice.dag(n, dice.between(n, 2 * n), reach)};
    problem.widths = dice.values(problem.graph.arcs.size(), 0, 9);
    for (const Number& tenths : dice.values(n, 0, 9)) {
        problem.delays.push_back(tenths / 10);
    }
    return problem;
}

/// About one arc in `rarity` must cross one boundary, or two.
void add_minlens(Problem& problem, Dice& dice, unsigned rarity) {
    while (problem.minlens.size() < problem.widths.size()) {
        problem.minlens.push_back(dice.between(1, rarity) == 1 ? dice.between(1, 2) : 0);
    }
}

struct Costs {
    Number clock;
    Number registers;
};

/// From the definitions. Nothing if an arc is too short, or a port is out of place.
std::optional<Costs> costs_of(const Problem& problem, const pipeline::Ports& ports,
                              const Stages& stages, Stage count) {
    const std::vector<Ends>& arcs = problem.graph.arcs;
    for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
        if (stages[arcs[arc].from] + problem.minlen(arc) > stages[arcs[arc].to]) {
            return std::nullopt;
        }
    }
    if (std::ranges::any_of(ports.inputs, [&](Vertex port) { return stages[port] != 0; }) ||
        std::ranges::any_of(ports.outputs,
                            [&](Vertex port) { return stages[port] != count - 1; })) {
        return std::nullopt;
    }
    std::vector<Number> ready = problem.delays;
    Costs costs;
    for (Vertex driver = 0; driver < stages.size(); ++driver) {
        for (const auto [from, to] : arcs) {
            if (stages[from] == stages[to]) {
                ready[to] = std::max(ready[to], ready[from] + problem.delays[to]);
            }
        }
        for (Stage boundary = stages[driver]; boundary < count; ++boundary) {
            Number widest;
            for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
                if (arcs[arc].from == driver && stages[arcs[arc].to] > boundary) {
                    widest = std::max(widest, problem.widths[arc]);
                }
            }
            costs.registers += widest;
        }
    }
    costs.clock = std::ranges::max(ready);
    return costs;
}

/// Tries every assignment to `count` stages. Without a clock, it takes the shortest.
std::optional<Solution> exhaust(const Problem& problem, Stage count) {
    const pipeline::Ports ports = ports_of(problem);
    std::optional<Solution> best;
    for (Stages stages(problem.delays.size());;) {
        if (const auto costs = costs_of(problem, ports, stages, count);
            costs && costs->clock <= problem.goal.clock.value_or(costs->clock)) {
            const Number clock = problem.goal.clock.value_or(costs->clock);
            if (!best ||
                std::tie(clock, costs->registers) < std::tie(best->clock, best->registers)) {
                best = {stages, count, clock, costs->registers};
            } else if (clock == best->clock && costs->registers == best->registers) {
                std::ranges::transform(stages, best->stages, best->stages.begin(),
                                       std::ranges::max);
            }
        }
        const auto digit = std::ranges::find_if(stages, [&](Stage it) { return it + 1 < count; });
        if (digit == stages.end()) {
            return best;
        }
        ++*digit;
        std::fill(stages.begin(), digit, 0);
    }
}

/// in -> a -> b -> out, where in feeds out too. Two stages at a clock of 1 take 2 + 1 bits.
Problem small_problem(pipeline::Goal goal) {
    return {{4, {{0, 1}, {1, 2}, {2, 3}, {0, 3}}, {"in", "a", "b", "out"}},
            {1, 2, 1, 1},
            {0, 1, 1, 0},
            std::move(goal)};
}

BOOST_AUTO_TEST_SUITE(pipelines)

BOOST_AUTO_TEST_CASE(each_kind_of_goal_agrees_with_brute_force) {
    int conflicts = 0;
    for (std::uint32_t seed = 0; seed < 900; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Dice dice(seed);
        Problem problem = random_problem(dice, dice.between(1, seed < 450 ? 6 : 5), 3);
        if (seed >= 450) {
            add_minlens(problem, dice, 4);
        }
        if (seed % 3 != 0) {
            problem.goal.clock = Number(dice.between(90, 160)) / 100;
        }
        if (seed % 3 != 1) {
            problem.goal.stage_count = dice.between(1, 3);
        }
        if (seed % 4 == 0) {
            problem.ports = ports_of(problem);
            problem.ports->inputs.pop_back();
            problem.ports->outputs.resize(problem.ports->outputs.size() / 2);
        }
        std::optional<Solution> truth = exhaust(problem, problem.goal.stage_count.value_or(1));
        for (Stage count = 2; !truth && !problem.goal.stage_count; ++count) {
            truth = exhaust(problem, count);
        }
        if (!truth) {
            BOOST_CHECK_THROW(solve(problem), ConflictError);
            ++conflicts;
            continue;
        }
        for (const auto& variant : pipeline::variants()) {
            const Solution solution = solve(problem, {std::string(variant.name)});
            BOOST_TEST(solution.stages == truth->stages, per_element());
            BOOST_TEST(solution.stage_count == truth->stage_count);
            BOOST_TEST(solution.clock == truth->clock);
            BOOST_TEST(solution.registers == truth->registers);
            BOOST_TEST(count_registers(problem, solution.stages) == truth->registers);
            BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
        }
    }
    BOOST_TEST(conflicts > 10);
}

BOOST_AUTO_TEST_CASE(rounds_end_at_the_optimum_of_the_full_programme) {
    std::int64_t most_rounds = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Dice dice(seed);
        Problem problem = random_problem(dice, 300, 20);
        problem.goal = {Number(dice.between(10, 40)) / 10};
        if (seed % 2 == 1) {
            add_minlens(problem, dice, 30);
        }
        const Solution solution = solve(problem);
        BOOST_TEST(check(problem, solution).value_or(Flaw{}).message == "");
        BOOST_TEST(solution.stages == solve(problem, {"cold"}).stages, per_element());
        BOOST_TEST(solution.registers ==
                   solve(*pipeline::detail::full_system(problem, none)).objective);
        BOOST_TEST(!pipeline::detail::full_system(problem, 10));
        most_rounds = std::max(most_rounds, solution.counters.at(0).value);
    }
    BOOST_TEST(most_rounds > 2);
}

BOOST_AUTO_TEST_CASE(the_checker_names_what_is_at_fault) {
    Problem problem = small_problem({.clock = 1});
    const Solution solution = solve(problem);
    BOOST_TEST(solution.registers == 3);
    const auto refuses = [&](const std::string& part, const auto& change) {
        test::check_tampering(problem, solution, part, change);
    };
    refuses("3 stages for 4", [](auto& s) { s.stages.pop_back(); });
    refuses("vertex a is in stage -1", [](auto& s) { s.stages[1] = -1; });
    refuses("the input in is in stage 1", [](auto& s) { s.stages[0] = 1; });
    refuses("the output out is in stage 0", [](auto& s) { s.stages[3] = 0; });
    refuses("arc a -> b runs back", [](auto& s) { s.stages = {0, 1, 0, 1}; });
    refuses("vertex b is ready after 2 in stage 1", [](auto& s) { s.stages[1] = 1; });
    refuses("not the goal", [](auto& s) { s.clock = 2; });
    refuses("not the stated objective", [](auto& s) { s.registers = 2; });
    refuses("vertex in sends", [](auto& s) { s.flows[0] += 1; });
    refuses("flows for", [](auto& s) { s.paths.clear(); });
    const auto with_path = [](const std::vector<pipeline::Link>& links, std::uint32_t start,
                              std::uint32_t end) {
        return [=](Solution& s) {
            s.links = links;
            s.paths = {{start, end}};
        };
    };
    refuses("from in to a fits the clock", with_path({{0}}, 0, 0));
    refuses("from in to a fits the clock", with_path({{1}, {0, 0}}, 1, 1));
    refuses("from b to out fits the clock", with_path({{0}, {1, 0}, {2, 1}}, 2, 2));
    refuses("link 0 does not name an arc", with_path({{9}}, 0, 0));
    refuses("link 0 does not name an arc and an earlier link", with_path({{0, 1}, {1}}, 0, 1));
    refuses("link 1 does not continue", with_path({{0}, {2, 0}}, 1, 0));
    refuses("link 2 does not continue", with_path({{0}, {1, 0}, {0, 1}}, 2, 0));
    refuses("path 0 is not a path", with_path({{0}}, 0, 1));
    refuses("path 0 is not a path", with_path({{0}, {1, 0}}, 0, 1));
    refuses("path 0 is not a path", with_path({{0}, {1}}, 1, 0));
    refuses("path 0 is not a path", with_path({{1}, {0, 0}, {2, 0}}, 1, 2));
    refuses("path 0 is not a path", with_path({{1}, {0, 0}, {2, 0}}, 2, 1));
    refuses("critical path is not a path", [](auto& s) { s.critical_path = {2, 1}; });
    refuses("fits fewer than 2 stages", [](auto& s) { s.critical_path = {3}; });
}

BOOST_AUTO_TEST_CASE(the_checker_holds_an_arc_to_its_minlen) {
    Problem problem = small_problem({.clock = 2});
    problem.minlens = {0, 2, 0, 0};
    test::check_tampering(problem, solve(problem),
                          "arc a -> b crosses 1 boundaries, but its minlen is 2",
                          [](auto& s) { s.stages[2] = 1; });
}

BOOST_AUTO_TEST_CASE(long_paths_share_their_links) {
    // A chain with an output at each gate.
    constexpr Vertex length = 2000;
    Problem problem{.graph = {2 * length}, .goal = {.stage_count = 3}};
    problem.delays.resize(2 * std::size_t{length});
    for (Vertex gate = 0; gate < length; ++gate) {
        problem.delays[gate] = 1;
        problem.graph.arcs.push_back({gate == 0 ? length : gate - 1, gate});
        problem.graph.arcs.push_back({gate, length + std::max<Vertex>(gate, 1)});
    }
    problem.widths.assign(problem.graph.arcs.size(), 1);
    const Solution solution = solve(problem);
    BOOST_TEST(!check(problem, solution));
    BOOST_TEST(solution.links.size() <= 4 * problem.graph.arcs.size());
}

BOOST_AUTO_TEST_CASE(the_checker_refuses_more_stages_or_a_longer_clock_than_are_needed) {
    const Solution deep = solve(small_problem({1, 3}));
    BOOST_TEST(!check(small_problem({1, 3}), deep));
    BOOST_TEST(check(small_problem({.clock = 1}), deep).has_value());

    Solution slow = solve(small_problem({number("1.5"), 2}));
    slow.critical_path = {0, 1, 2};
    BOOST_TEST(check(small_problem({.stage_count = 2}), slow).value().message ==
               "the critical path fits a clock shorter than 1.5");
}

BOOST_AUTO_TEST_CASE(a_problem_that_is_not_valid_is_refused) {
    BOOST_CHECK_THROW(solve(small_problem({})), Error);
    BOOST_CHECK_THROW(solve(small_problem({.clock = -1})), Error);
    BOOST_CHECK_THROW(solve(small_problem({.stage_count = 0})), LimitError);
    Problem problem = small_problem({.clock = 1});
    for (const pipeline::Ports& ports : {pipeline::Ports{{1}}, {{}, {0}}, {{7}}, {{0, 0}}}) {
        problem.ports = ports;
        BOOST_CHECK_THROW(solve(problem), Error);
    }
    problem.ports.reset();
    for (const Stages& minlens : {Stages{1}, {0, -1, 0, 0}, {0, 1'000'000'000, 0, 0}}) {
        problem.minlens = minlens;
        BOOST_CHECK_THROW(solve(problem), Error);
    }
    problem.minlens.clear();
    problem.graph.arcs.back() = {2, 1};
    BOOST_CHECK_THROW(solve(problem), CycleError);
}

BOOST_AUTO_TEST_CASE(the_extremes_of_size_are_solved) {
    BOOST_TEST(solve(Problem{.graph = {}, .goal = {.clock = 1}}).stage_count == 1);
    const Problem deep = small_problem({.stage_count = 1'000'000'000});
    BOOST_TEST(solve(deep).registers == 1'000'000'001);
    BOOST_TEST(!check(deep, solve(deep)));
}

BOOST_AUTO_TEST_CASE(a_callers_own_graph_and_maps_serve) {
    struct Cell {
        double delay;
    };
    struct Wire {
        int bits;
    };
    boost::adjacency_list<boost::listS, boost::listS, boost::directedS, Cell, Wire> graph;
    const auto first = add_vertex(Cell{0.1}, graph);
    const auto second = add_vertex(Cell{0.2}, graph);
    const auto third = add_vertex(Cell{0.1}, graph);
    add_edge(first, second, Wire{8}, graph);
    add_edge(second, third, Wire{3}, graph);
    const auto bits = get(&Wire::bits, graph);
    const auto delay = get(&Cell::delay, graph);
    // In floating point, 0.1 + 0.2 would not fit.
    const pipeline::Goal goal{.clock = number("0.3")};
    const Solution solution = pipeline::solve(graph, bits, delay, goal);
    BOOST_TEST(solution.registers == 3);
    BOOST_TEST(get(by_vertex(graph, solution.stages), third) == 1);
    BOOST_TEST(!pipeline::check(graph, bits, delay, goal, solution));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pipeline_test
