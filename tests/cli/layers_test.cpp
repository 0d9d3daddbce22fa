#include <support/program.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

namespace cli_layers_test {

using namespace potentia::test;

struct Graph {
    Graph(const std::string& name, const std::string& text) : path(scratch.write(name, text)) {}

    Outcome rank(const Words& options, const std::string& format = "plain") const {
        return run(Words{"rank", path, "--stats", "--to", format} + options);
    }
    Outcome verify(const Words& options, const std::string& answer) const {
        return run(Words{"verify", "rank", path, "-"} + options, answer);
    }
    void check_verified(const Words& options, const Words& judged_with) const {
        for (const char* format : {"plain", "csv", "json"}) {
            const Outcome judged = verify(judged_with, rank(options, format).out);
            BOOST_TEST(judged.status == 0, format << ": " << judged.out << judged.err);
        }
    }

    Scratch scratch;
    std::string path;
};

const std::string rework =
    "digraph { order -> cut -> weld -> paint -> inspect -> ship; inspect -> {cut weld} }";
const std::string fanout =
    "from,to,weight,minlen\nin,widen,12,1\nwiden,x,8,1\nwiden,y,8,1\nin,slow,1,4\nslow,x,1,1\n"
    "slow,y,1,1\n";

BOOST_AUTO_TEST_SUITE(layer_options)

BOOST_AUTO_TEST_CASE(each_cycle_rule_reverses_its_own_arcs) {
    const Graph line("g.gv", rework);
    BOOST_TEST(line.rank({"--break-cycles", "--top-down"}).out == "0 1 2 3 4 5\n");
    BOOST_TEST(
        contains(line.rank({"--break-cycles", "--cycle-rule", "greedy"}).err, "reversed 1 arc"));
    const Graph pair("g.csv", "from,to,weight\nbase,app,1\napp,base,1000\n");
    BOOST_TEST(contains(pair.rank({"--break-cycles", "--cycle-rule", "weight"}).err,
                        "reversed 1 arc: base -> app\n"));
    check_refused(pair.rank({"--cycle-rule", "weight"}), 2, "needs --break-cycles");
    check_refused(pair.rank({"--break-cycles", "--cycle-rule", "few"}), 2, "order, weight, greedy");
}

BOOST_AUTO_TEST_CASE(verify_takes_reversed_arcs_from_the_answer_but_only_on_cycles) {
    const Graph line("g.gv", rework);
    for (const char* rule : {"order", "weight", "greedy"}) {
        line.check_verified({"--break-cycles", "--cycle-rule", rule}, {"--break-cycles"});
    }
    check_refused(line.verify({"--break-cycles"}, "0 4 3 2 1 0"), 3, "order -> cut");
    const Graph ring("g.gv", "digraph { a -> b; b -> c; c -> b }");
    const std::string json = ring.rank({"--break-cycles"}, "json").out;
    BOOST_TEST(contains(json, "\"reversed\": [2]"));
    check_refused(ring.verify({"--break-cycles"}, boost::replace_all_copy(json, "[2]", "[0, 2]")),
                  1, "other arcs");
    BOOST_TEST(
        ring.verify({"--break-cycles"}, boost::replace_all_copy(json, "[2]", "[1]")).status == 3);
}

BOOST_AUTO_TEST_CASE(loose_vertices_go_where_they_are_aligned) {
    const std::string arcs = "a -> b -> c -> d; p -> q; lone }";
    const Graph loose("g.gv", "digraph {" + arcs);
    BOOST_TEST(loose.rank({"--top-down"}).out == "0 1 2 3 2 3 3\n");
    BOOST_TEST(loose.rank({"--top-down", "--align", "top"}).out == "0 1 2 3 0 1 0\n");
    const Outcome even = loose.rank({"--align", "balance", "--cross-check"});
    for (const char layer : {'0', '1', '2', '3'}) {
        BOOST_TEST(std::ranges::count(even.out, layer) <= 2, even.out);
    }
    loose.check_verified({"--align", "balance"}, {});
    const Graph asked("g.gv", "digraph { TBbalance=min;" + arcs);
    BOOST_TEST(asked.rank({"--top-down"}).out == "0 1 2 3 0 1 0\n");
    BOOST_TEST(asked.rank({"--top-down", "--align", "bottom"}).out == "0 1 2 3 2 3 3\n");
    BOOST_TEST(contains(asked.rank({"--max-width", "2"}).err, "TBbalance is not honoured"));
    check_refused(loose.rank({"--align", "top", "--max-width", "2"}), 2, "leave out one");
}

BOOST_AUTO_TEST_CASE(a_limit_on_width_comes_with_a_proved_lower_bound) {
    const Graph star("g.gv", "digraph { hub -> {a b c d e f} }");
    const Words narrow{"--max-width", "3"};
    const Outcome solved = star.rank(narrow);
    BOOST_TEST(solved.out.starts_with("2 "));
    BOOST_TEST(contains(solved.err, "may not be optimal"));
    BOOST_TEST(contains(solved.err, "objective: 9\nlower_bound: 6\ngap: 0.5\n"), solved.err);
    star.check_verified(narrow, narrow);
    check_refused(star.verify(narrow, "1 0 0 0 0 0 0"), 3, "wider than 3");
    const std::string json = star.rank(narrow, "json").out;
    for (const char* forged : {"\"lower_bound\": 7", "\"lower_bound\": 9"}) {
        BOOST_TEST(star.verify(narrow, boost::replace_all_copy(json, "\"lower_bound\": 6", forged))
                       .status == 3);
    }
    check_refused(star.verify({}, json), 3, "not optimal");
    check_refused(star.rank({"--max-width", "0"}), 2, "--max-width");
}

BOOST_AUTO_TEST_CASE(a_maxlen_holds_an_arc_short) {
    const Graph deadline("g.csv", "from,to,weight,minlen,maxlen\na,b,0,4,\na,c,0,1,1\nc,b,5,1,\n");
    const Outcome solved = deadline.rank({"--cross-check"});
    BOOST_TEST(solved.out == "4 0 3\n");
    BOOST_TEST(contains(solved.err, "objective: 15\n"));
    deadline.check_verified({}, {});
    check_refused(deadline.verify({}, "4 0 1"), 3, "a -> c");
    check_refused(Graph("g.gv", "digraph { a -> b -> c; a -> c [maxlen=1] }").rank({}), 1,
                  "cannot all hold");
    check_refused(Graph("g.gv", "digraph {\na -> b [maxlen=1.5] }").rank({}), 1, "g.gv:2: ");
}

BOOST_AUTO_TEST_CASE(arcs_out_of_a_vertex_can_share_their_cost) {
    const Graph wires("g.csv", fanout);
    const Words shared{"--objective", "shared"};
    const Outcome solved = wires.rank(shared + Words{"--cross-check"});
    BOOST_TEST(solved.out == "5 4 0 0 1\n");
    BOOST_TEST(contains(solved.err, "objective: 48\n"));
    wires.check_verified(shared, shared);
    check_refused(wires.verify(shared, wires.rank({}).out), 3, "the optimum is 48");
    check_refused(wires.verify({}, wires.rank(shared, "json").out), 1, "--objective shared");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_layers_test
