#include <potentia/periods/solve.hpp>
#include <potentia/rank/solve.hpp>
#include <potentia/requirements/solve.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/test/unit_test.hpp>

using boost::test_tools::per_element;
using namespace potentia;
using Ranks = std::vector<rank::Rank>;

namespace {

struct Wire {
    int bits;
    double metres = 0;
    boost::multiprecision::cpp_int wide = 0;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(bgl_entry_points)

BOOST_AUTO_TEST_CASE(the_problems_own_adjacency_lists_need_no_maps) {
    rank::Graph dag;
    add_edge(0, 1, {.weight = 4, .minlen = 3}, dag);
    BOOST_TEST(rank::solve(dag, {"ssp"}).objective == 12);
    BOOST_TEST(!rank::check(dag, rank::solve(dag)).has_value());

    periods::Graph ring;
    add_edge(0, 0, {7}, ring);
    BOOST_TEST(periods::solve(ring).periods[0] == 7);
    BOOST_TEST(!periods::check(ring, periods::solve(ring)).has_value());

    requirements::Graph bill;
    add_edge(0, 1, {6}, bill);
    bill[1].demand = 2;
    bill[1].yield = 4;
    BOOST_TEST(requirements::solve(bill).buy[0] == 3);
    BOOST_TEST(!requirements::check(bill, requirements::solve(bill)).has_value());
}

BOOST_AUTO_TEST_CASE(a_list_graph_is_answered_in_the_order_of_its_vertices) {
    boost::adjacency_list<boost::listS, boost::listS, boost::bidirectionalS, boost::no_property,
                          Wire>
        graph;
    auto* low = add_vertex(graph);
    auto* high = add_vertex(graph);
    add_edge(high, low, {2, 0.1, boost::multiprecision::cpp_int(1) << 70}, graph);

    const auto bits = get(&Wire::bits, graph);
    BOOST_TEST(rank::solve(graph, bits).ranks == Ranks({0, 1}), per_element());
    BOOST_TEST(rank::solve(graph, bits, bits).ranks == Ranks({0, 2}), per_element());
    BOOST_TEST(rank::solve(graph, get(&Wire::metres, graph)).objective.str() == "1/10");
    BOOST_TEST(rank::solve(graph, get(&Wire::wide, graph)).objective.str() ==
               "1180591620717411303424");
    BOOST_CHECK_THROW(rank::solve(graph, bits, get(&Wire::metres, graph)), Error);

    const auto plan = requirements::solve(graph, bits, low);
    BOOST_TEST(plan.buy[1] == 2);
    BOOST_TEST(!requirements::check(graph, bits, low, plan).has_value());
}

BOOST_AUTO_TEST_CASE(a_compressed_graph_serves) {
    const std::vector<std::pair<int, int>> arcs{{0, 2}, {1, 0}};
    const std::vector<Wire> wires{{2}, {4}};
    const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Wire> graph(
        boost::edges_are_sorted, arcs.begin(), arcs.end(), wires.begin(), 3);
    auto solution = rank::solve(graph, get(&Wire::bits, graph));
    BOOST_TEST(solution.ranks == Ranks({1, 2, 0}), per_element());
    BOOST_TEST(!rank::check(graph, get(&Wire::bits, graph), solution).has_value());
    solution.ranks[1] = 1;
    BOOST_TEST(rank::check(graph, get(&Wire::bits, graph), solution).has_value());
}

BOOST_AUTO_TEST_CASE(an_undirected_edge_is_a_round_trip) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, Wire>
        graph;
    add_edge(0, 1, {3}, graph);
    BOOST_TEST(periods::solve(graph, get(&Wire::bits, graph)).periods[1] == 6);
}

BOOST_AUTO_TEST_SUITE_END()
