#include <potentia/io/read.hpp>
#include <potentia/periods/solve.hpp>
#include <potentia/rank/solve.hpp>
#include <potentia/requirements/solve.hpp>

#include <boost/graph/adjacency_matrix.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/test/unit_test.hpp>

namespace graph_bgl_entry_test {

using boost::test_tools::per_element;
using namespace potentia;
using Ranks = std::vector<rank::Rank>;

struct Wire {
    int bits;
    double metres = 0;
    boost::multiprecision::cpp_int wide = 0;
};

struct Site {
    int id;
};

using ListGraph =
    boost::adjacency_list<boost::listS, boost::listS, boost::bidirectionalS, Site, Wire>;

template <class Problem>
Problem read(const std::string& path) {
    return io::read<Problem>(io::read_source(path)).problem;
}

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

BOOST_AUTO_TEST_CASE(floating_point_of_every_width_keeps_all_its_digits) {
    rank::Graph arc;
    add_edge(0, 1, arc);
    const auto objective = [&](auto weight) {
        return rank::solve(arc, boost::static_property_map(weight)).objective.decimal();
    };
    BOOST_TEST(objective(1234567.0F) == "1234567");
    BOOST_TEST(objective(0.1F) == "0.1");
    BOOST_TEST(objective(0.30000000000000004) == "0.30000000000000004");
    BOOST_TEST(objective(1234567890123456789.0L) == "1234567890123456789");
    BOOST_CHECK_THROW(objective(std::numeric_limits<float>::infinity()), Error);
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

BOOST_AUTO_TEST_CASE(results_are_property_maps_by_the_callers_descriptors_and_index) {
    ListGraph graph;
    auto* middle = add_vertex({2}, graph);
    auto* top = add_vertex({0}, graph);
    auto* bottom = add_vertex({1}, graph);
    const auto lower = add_edge(middle, bottom, {3}, graph).first;
    const auto upper = add_edge(top, middle, {5}, graph).first;
    const auto solution = rank::solve(graph, get(&Wire::bits, graph));

    const auto ranks = by_vertex(graph, solution.ranks);
    BOOST_TEST(Ranks({get(ranks, top), get(ranks, middle), ranks[bottom]}) == Ranks({2, 1, 0}),
               per_element());
    const auto by_id = by_vertex(graph, solution.ranks, get(&Site::id, graph));
    BOOST_TEST(get(by_id, middle) == 1);
    BOOST_TEST(Ranks(by_id.storage_begin(), by_id.storage_end()) == Ranks({2, 0, 1}),
               per_element());
    const auto flows = by_arc(graph, solution.flows);
    BOOST_TEST((get(flows, lower) == 3 && get(flows, upper) == 5));

    const std::function<bool(void*)> is_shown = [&](void* vertex) { return vertex != middle; };
    add_edge(bottom, top, {7}, graph);
    const boost::filtered_graph ends(graph, boost::keep_all(), is_shown);
    const auto of_ends = rank::solve(ends, get(&Wire::bits, graph));
    BOOST_TEST(get(by_vertex(ends, of_ends.ranks), bottom) == 1);
    BOOST_TEST(get(by_arc(ends, of_ends.flows), *edges(ends).first) == 7);
}

BOOST_AUTO_TEST_CASE(every_edge_has_its_own_value_whatever_its_descriptor) {
    const auto check_values = [](const auto& graph) {
        const auto map = by_arc(graph, Ranks{10, 20, 30});
        Ranks values;
        for (const auto arc : boost::make_iterator_range(edges(graph))) {
            values.push_back(get(map, arc));
        }
        BOOST_TEST(values == Ranks({10, 20, 30}), per_element());
    };
    const auto triangle = [](auto graph) {
        add_edge(0, 1, graph);
        add_edge(1, 2, graph);
        add_edge(0, 2, graph);
        return graph;
    };
    const auto matrix = triangle(boost::adjacency_matrix<boost::directedS>(3));
    check_values(matrix);
    check_values(boost::filtered_graph(matrix, boost::keep_all()));
    check_values(boost::make_reverse_graph(matrix));
    check_values(triangle(boost::adjacency_list<>(3)));
    const auto both_ways = triangle(boost::adjacency_matrix<boost::undirectedS>(3));
    check_values(both_ways);
    const auto map = by_arc(both_ways, Ranks{10, 20, 30});
    BOOST_TEST(get(map, edge(1, 2, both_ways).first) == get(map, edge(2, 1, both_ways).first));
}

BOOST_AUTO_TEST_CASE(a_filtered_graph_of_numbered_vertices_keeps_their_numbers) {
    periods::Graph graph;
    for (const auto& [from, to, duration] :
         {std::tuple{0, 2, 1}, {2, 0, 1}, {1, 2, 4}, {2, 1, 5}}) {
        add_edge(from, to, {duration}, graph);
    }
    const std::function<bool(std::size_t)> is_shown = [](std::size_t vertex) { return vertex > 0; };
    const boost::filtered_graph rest(graph, boost::keep_all(), is_shown);
    const auto solution = periods::solve(rest, get(&periods::Arc::duration, graph));
    BOOST_TEST(get(by_vertex(rest, solution.periods), 2) == 9);
}

BOOST_AUTO_TEST_CASE(a_file_becomes_its_problems_adjacency_list_and_loses_nothing) {
    const auto layers = make_graph(read<rank::Problem>("data/samples/layers.gv"));
    BOOST_TEST(layers[4].name == "e");
    BOOST_TEST(rank::solve(layers).ranks == Ranks({3, 2, 1, 0, 1, 0, 1}), per_element());
    BOOST_CHECK_EXCEPTION(
        rank::solve(make_graph(read<rank::Problem>("data/samples/layers-conflict.gv"))),
        ConflictError, [](const Error& error) {
            return std::string(error.what()).find("a -> b -> c") != std::string::npos;
        });

    const auto ferries = make_graph(read<periods::Problem>("data/examples/ferries.csv"));
    BOOST_TEST(ferries[0].name == "Harbour");
    BOOST_TEST(periods::solve(ferries).periods[0] == 20);

    // One desk takes 1.2 + 2 * 0.3 of board, one stool 0.1, and a tenth more is scrap.
    const auto desks = make_graph(read<requirements::Problem>("data/samples/desks-export.csv"));
    BOOST_TEST(desks[2].name == "BOARD");
    BOOST_TEST(requirements::solve(desks).buy[2].decimal() == "2.09");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph_bgl_entry_test
