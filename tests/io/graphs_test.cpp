#include <support/reading.hpp>

namespace io_graphs_test {

using namespace potentia::test;

BOOST_AUTO_TEST_SUITE(reading_graphs)

BOOST_AUTO_TEST_CASE(positions_count_from_the_first_row_of_data) {
    const Texts ends{"--columns", "from=1,to=2"};
    check_read(run_case("periods", "comment-ring.tsv", ends), {"1,3", "2,3", "3,3"});
    check_read(run_case("rank", "comment-swapped.csv", ends), {"1,0", "2,1", "3,2", "4,3"});
    check_read(run_case("periods", "data-like-header.csv", {"--columns", "from=1,to=2,duration=3"}),
               {"src,8", "dst,8"});
    check_read(run_case("rank", "sep-line.csv", {"--columns", "from=1,to=2,weight=3"}),
               {"a,2", "b,1", "c,0"});
    check_refused(run_case("rank", "sep-line.csv", {"--columns", "from=1,to=9"}), 1, "column 9");
}

BOOST_AUTO_TEST_CASE(a_row_that_may_be_gained_or_lost_is_named) {
    check_refused(run_case("rank", "header-as-arc.csv", {"--columns", "from=1,to=2"}), 1,
                  "give --columns from=task,to=needs");
    check_read(run_case("rank", "header-as-arc.csv", {"--columns", "from=task,to=needs"}),
               {"vertex,rank\napp,2\nlib,1\ncore,0"});
    check_refused(run_case("rank", "late-header.csv"), 1, ":1: the row stands above the header");
    check_refused(run_case("rank", "commented-row.csv"), 1, ":3: the row begins with #");
}

BOOST_AUTO_TEST_CASE(edges_may_be_undirected) {
    check_read(run_case("periods", "gephi-undirected.csv", {"--unit"}), {"a,2", "b,2", "c,2"},
               "not used");
    check_refused(run_case("rank", "gephi-undirected.csv"), 1, "undirected");
    check_read(run({"periods", "--undirected"}, "# Stops\na b 3\nb c 6\n"), {"a,6", "b,6", "c,6"});
}

BOOST_AUTO_TEST_CASE(a_markov_chain_has_steps_and_classes) {
    check_read(run_case("periods", "zero-probability.csv", {"--markov"}), {"a,3", "b,3", "c,3"});
    check_read(run_case("periods", "zero-probability.csv", {"--unit"}), {"a,3"});
    const Outcome chain = run_case("periods", "reducible.csv", {"--markov"});
    check_read(chain, {"new,1", "day,2", "night,2", "gone,1"});
    const auto judge = [](const std::string& answer) {
        return run({"verify", "periods", "tests/fixtures/reading/reducible.csv", "-", "--markov"},
                   answer);
    };
    const std::string rest = "\nday,2,recurrent\nnight,2,recurrent\ngone,1,absorbing\n";
    BOOST_TEST(judge(chain.out).status == 0);
    BOOST_TEST(judge("vertex,period,class\nnew,1,transient" + rest).status == 0);
    check_refused(judge("vertex,period,class\nnew,1,recurrent" + rest), 3, "new is transient");
    std::string json = run_case("periods", "reducible.csv", {"--markov", "--to", "json"}).out;
    BOOST_TEST(judge(json).status == 0);
    check_refused(judge(json.replace(json.find("transient"), 9, "recurrent")), 3, "classes");
    check_read(run({"periods", "--markov", "--from", "edges"}, "a b 1\n"),
               {"a,-1,0,0,transient", "b,1,0,1,absorbing"});
}

BOOST_AUTO_TEST_CASE(a_labelled_matrix_is_read_by_its_labels) {
    check_read(run_case("periods", "square.csv", {"--from", "matrix"}), {"a,3", "b,3", "c,3"});
    check_read(run_case("periods", "square.csv"), {"a,3", "b,3", "c,3"});
    check_refused(run_case("periods", "square.csv", {"--from", "csv"}), 1, "--from matrix");
    const Texts rank{"rank", "--from", "matrix"};
    check_read(run(rank, "Title\n;b;c\nb;;0,5\na;2;0\n"), {"a,2", "b,1", "c,0"});
    check_read(run(rank, ",1,2\n2,1,0\n1,0,0\n"), {"2,1", "1,0"});
    check_refused(run(rank, ",a,b\na,0,1\na,0,1\n"), 1, ":3: a second row");
    check_refused(run(rank, "from,to\na,b\n"), 1, "no label stands both");
}

BOOST_AUTO_TEST_CASE(an_edge_list_is_two_names_and_perhaps_a_value) {
    check_read(run_case("rank", "pairs.txt", {"--from", "edges"}), {"app,2", "lib,1", "core,0"});
    check_refused(run_case("rank", "pairs.txt"), 1, "--from edges");
    const Texts periods{"periods", "--from", "edges"};
    for (const char* text :
         {"% two stops\na\tb\t2\r\nb\ta\t3 # back\r\n", "source target time\na b 2\nb a 3",
          "a b {'weight': 2}\nb a {'weight': 3}\n"}) {
        check_read(run(periods, text), {"a,5", "b,5"});
    }
    check_read(run(periods, "a b\n#b c\nb a\n"), {"a,2"});
    check_read(run(periods, "a\tStop 2\n"), {"Stop 2,-1"});
    check_refused(run(periods, "a b 1\nc\n"), 1, ":2: the line has too few");
    check_refused(run(periods, "a a 4 1999\n"), 1, "--columns from=1,to=2,duration=3");
    check_read(
        run({"periods", "--from", "edges", "--columns", "from=1,to=2,duration=3"}, "a a 4 1999\n"),
        {"a,4"});
}

BOOST_AUTO_TEST_CASE(node_link_json_names_nodes_by_id_or_by_position) {
    check_read(run_case("rank", "node-link.json"), {"a,3", "b,2", "c,1", "d,0", "e,1"});
    check_read(run({"periods"}, R"({"links": [{"source": 0, "target": 1, "time": 0.1}],
                                    "nodes": [{"name": "x"}, {"name": "y"}], "directed": false})"),
               {"x,0.2", "y,0.2"});
    check_refused(
        run({"rank"}, "{\"nodes\": [{\"id\": 1}],\n\"edges\": [{\"source\": 1, \"target\": 2}]}"),
        1, ":2: no node has the id '2'");
    check_refused(run({"rank"}, R"({"edges": [1, 2]})"), 1, "a list of objects");
    check_refused(run({"rank"}, R"({"edges": [{"source": 1)"), 1, "cut short");
    check_refused(run({"rank"}, "{\"graph\": " + std::string(100, '[')), 1, "limit of 64");
}

BOOST_AUTO_TEST_CASE(a_format_is_known_by_how_it_begins) {
    const char* graphml =
        "<graphml><graph><node id='1'/><node id='2'/><edge source='1' "
        "target='2'/></graph></graphml>";
    for (const char* text : {"digraph{1->2}", "# made by cpp\n/* x */ strict digraph { 1 -> 2 }",
                             "\uFEFF# pairs\n1 2\n", graphml,
                             "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n",
                             "# from; to\n1; 2\n", R"({"edges": [{"source": 1, "target": 2}]})"}) {
        check_read(run({"rank"}, text), {"1,1", "2,0"});
    }
    check_refused(run({"rank"}, "1 2\n2 3\n3 4\n"), 1, "--from edges");
}

BOOST_AUTO_TEST_CASE(labels_are_a_column_on_request_and_always_drawn) {
    const std::string dot = R"(digraph { p0 [label="=cc\nmain.c"]; p0 -> p1 })";
    check_read(run({"rank"}, dot), {"vertex,rank"}, "--labels");
    check_read(run({"rank", "--labels"}, dot),
               {"vertex,rank,label", "p0,1,'=cc main.c", "p1,0,p1"});
    const std::string yed =
        "<graphml><graph><node id='n0'><data key='d'><y:ShapeNode><y:NodeLabel>St<!-- -->art"
        "</y:NodeLabel></y:ShapeNode></data></node></graph></graphml>";
    check_read(run({"periods", "--labels"}, yed), {"n0,-1,0,0,Start"});
    check_read(run({"requirements", "--labels"}, yed), {"n0,1,0,0,1,Start"});
    BOOST_TEST(contains(run({"rank", "--to", "dot"}, yed).out, "Start"));
}

BOOST_AUTO_TEST_CASE(nothing_of_a_graph_file_is_lost_unseen) {
    check_refused(run_case("rank", "twin-attributes.gv"), 1, "could be the weight");
    check_refused(run_case("rank", "two-roots.graphml"), 1, ":2: a second document");
    check_refused(run_case("rank", "hash-comment.gv"), 1, "hash-comment.gv:4: ");
    check_read(run_case("periods", "unsigned.mtx"), {"1,2", "2,2"});
    check_read(run_case("periods", "doubled-count.dimacs"), {"1,2", "2,2", "3,2"},
               "each edge twice");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace io_graphs_test
