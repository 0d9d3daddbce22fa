#include <support/program.hpp>

#include <boost/test/unit_test.hpp>

namespace cli_solve_test {

using namespace potentia::test;

std::string sample(const std::string& name) {
    return "data/samples/" + name + ".txt";
}

std::string answer_to(const std::string& name) {
    const Outcome outcome = run({name.substr(0, name.find('-')), sample(name), "--cross-check"});
    BOOST_TEST(outcome.status == 0, outcome.err);
    return outcome.out;
}

/// 1 -> 2 -> ... -> n, and back to 1 if `closed`. The value stands where `problem` wants it.
std::string chain(const std::string& problem, int n, int value, bool closed = false) {
    const int arcs = closed ? n : n - 1;
    std::string text = std::to_string(n) + ' ' + std::to_string(arcs) + '\n';
    for (int from = 1; from <= arcs; ++from) {
        const std::string to = std::to_string(from % n + 1);
        text += std::to_string(from) + ' ';
        text += problem == "requirements" ? std::to_string(value) + ' ' + to
                                          : to + ' ' + std::to_string(value);
        text += '\n';
    }
    return text;
}

BOOST_AUTO_TEST_SUITE(solve_commands)

BOOST_AUTO_TEST_CASE(the_samples_have_their_known_answers) {
    BOOST_TEST(answer_to("requirements-1") == "5\n");
    BOOST_TEST(answer_to("requirements-2") == "3\n0\n1\n");
    BOOST_TEST(answer_to("requirements-3") == "0\n0\n5814\n0\n0\n0\n11827308\n0\n");
    BOOST_TEST(answer_to("rank-1") == "1 2 0\n");
    BOOST_TEST(answer_to("rank-2") == "2 1 0 1 0\n");
    BOOST_TEST(answer_to("rank-3") == "3 2 1 0 1\n");
    BOOST_TEST(answer_to("rank-wide") == "2 1 0 1\n");
    BOOST_TEST(answer_to("periods-1") == "-1\n2\n2\n2\n9\n-1\n");
    BOOST_TEST(answer_to("periods-dag") == "-1\n-1\n-1\n-1\n");
    BOOST_TEST(answer_to("periods-two-rings") == "2\n2\n3\n3\n3\n");
    check_refused(run({"rank", sample("rank-cycle")}), 1, "2 -> 3 -> 4 -> 2");
}

BOOST_AUTO_TEST_CASE(stats_give_the_objective_and_the_times) {
    for (const auto& [name, objective] : {std::pair{"rank-1", "6"},
                                          {"rank-2", "22"},
                                          {"rank-3", "15"},
                                          {"rank-wide", "27000000000000000001"}}) {
        const std::string stats = run({"rank", sample(name), "--stats"}).err;
        BOOST_TEST(contains(stats, std::string("objective: ") + objective + '\n'), stats);
        for (const char* key :
             {"vertices: ", "arcs: ", "variant: ", "read_s: ", "solve_s: ", "check_s: "}) {
            BOOST_TEST(contains(stats, key), key);
        }
    }
}

BOOST_AUTO_TEST_CASE(one_vertex_and_no_arcs_are_legal) {
    BOOST_TEST(run({"rank"}, "1 0").out == "0\n");
    BOOST_TEST(run({"periods", "-"}, "1 0").out == "-1\n");
    BOOST_TEST(run({"periods"}, "1 1 1 1 0").out == "0\n");
    BOOST_TEST(run({"requirements"}, "1 0").status == 0);
}

BOOST_AUTO_TEST_CASE(csv_has_the_contracted_columns) {
    BOOST_TEST(run({"requirements", sample("requirements-1"), "--to", "csv"}).out ==
               "item,gross,stock,make,buy\n1,5,0,0,5\n2,1,0,1,0\n");
    BOOST_TEST(run({"rank", sample("rank-1"), "--to", "csv"}).out ==
               "vertex,rank\n1,1\n2,2\n3,0\n");
    BOOST_TEST(run({"periods", "--to", "csv"}, "3 3  1 2 1  2 1 3  2 3 1").out ==
               "vertex,period,phase,component\n1,4,0,0\n2,4,1,0\n3,-1,0,1\n");
}

BOOST_AUTO_TEST_CASE(json_spells_wide_numbers_as_strings) {
    const std::string json = run({"rank", sample("rank-wide"), "--to", "json"}).out;
    BOOST_TEST(contains(json, "\"objective\": \"27000000000000000001\""));
    BOOST_TEST(contains(json, "\"ranks\": [2, 1, 0, 1]"));
    BOOST_TEST(contains(json, "\"version\": 2"));
}

BOOST_AUTO_TEST_CASE(the_heuristic_says_what_it_is) {
    const Outcome outcome = run({"rank", "--variant", "longest-path"}, "4 3  1 2 1  2 3 1  1 4 1");
    BOOST_TEST(outcome.out == "2 1 0 0\n");
    BOOST_TEST(contains(outcome.err, "may not be optimal"));
}

BOOST_AUTO_TEST_CASE(bad_input_gets_its_line_and_cause) {
    const auto refused = [](const std::string& input, const std::string& part) {
        for (const char* problem : {"requirements", "rank", "periods"}) {
            check_refused(run({problem}, input), 1, part);
        }
    };
    refused("", "<stdin>:1: the input is empty");
    refused("3", "ends before the number of arcs");
    refused("0 0", "the number of vertices is '0'");
    refused("3 2\n1 2 3\n1 2\n\n", ":3: the input ends after 1 whole arcs");
    refused("3 1\n1 2 3\n4\n", ":3: the header promises 1 arcs, but '4' follows");
    refused("3 1\r\n1 two 3\r\n", ":2: the ");
    refused("3 1\n1x 2 3\n", "not '1x'");
    refused("3 1\n4 2 3\n", ":2: vertex '4' is out of range");
    refused("3 1\n18446744073709551617 2 3\n", "is out of range");
    refused("3 5000000000\n1 2 3\n", ":1: the number of arcs is '5000000000'");
    refused("3 150000000\n1 2 3\n", "the input ends after 1");
    refused("3 1\n1 2 " + std::string(20'000, '7'), "more than 10000 digits");
    check_refused(run({"rank"}, "2 1\n1 2 -5"), 1, ":2: the weight '-5' is negative");
    check_refused(run({"rank"}, "2 2\n1 2 1\n\n2 2 1"), 1, ":4: ranks need an acyclic graph");
    check_refused(run({"requirements"}, "2 2\n1 1 2\n2 1 1"), 1, "1 -> 2 -> 1");
    check_refused(run({"rank", "no-such-file"}), 1, "no-such-file: cannot open");
    check_refused(run({"rank", "data"}), 1, "data: cannot read");
    check_refused(run({"rank", "--variant", "subset-dp"}, "21 0"), 1, "auto");
}

BOOST_AUTO_TEST_CASE(bad_usage_has_status_two) {
    check_refused(run({}), 2, "Usage");
    check_refused(run({"sort"}), 2, "no command 'sort'");
    check_refused(run({"rank", "--fast"}), 2, "--fast");
    check_refused(run({"rank", "--variant", "quick"}), 2, "primal-dual");
    check_refused(run({"rank", "--to", "pdf"}), 2, "'pdf'");
    check_refused(run({"rank", "a", "b"}), 2, "'b'");
    check_refused(run({"verify", "rank", "a"}), 2, "missing");
}

BOOST_AUTO_TEST_CASE(every_command_has_help_with_examples) {
    for (const char* command : {"requirements", "rank", "periods", "verify"}) {
        BOOST_TEST(contains(run({"--help"}).out, command));
        BOOST_TEST(contains(run({command, "--help"}).out, "Examples:"));
    }
    BOOST_TEST(run({"--version"}).out.starts_with("potentia 0."));
}

BOOST_AUTO_TEST_CASE(an_output_file_is_replaced_only_on_success) {
    const Scratch scratch;
    const std::string file = scratch.write("ranks.csv", "old");
    BOOST_TEST(run({"rank", sample("rank-cycle"), "-o", file}).status == 1);
    BOOST_TEST(contents(file) == "old");
    BOOST_TEST(run({"rank", "-o", file}, "1 0").status == 0);
    BOOST_TEST(contents(file) == "vertex,rank\n1,0\n");
}

BOOST_AUTO_TEST_CASE(a_million_vertices_in_a_row_need_no_deep_stack) {
    constexpr int n = 1'000'000;
    BOOST_TEST(run({"requirements"}, chain("requirements", n, 1)).out.starts_with("1\n0\n"));
    BOOST_TEST(run({"rank"}, chain("rank", n, 1)).out.starts_with("999999 999998 "));
    BOOST_TEST(run({"periods"}, chain("periods", n, 3, true)).out.starts_with("3000000\n"));
}

BOOST_AUTO_TEST_CASE(a_long_cycle_is_named_in_brief) {
    check_refused(run({"rank"}, chain("rank", 50'000, 1, true)), 1, "... -> 1 (50000 arcs)");
}

BOOST_AUTO_TEST_CASE(a_result_with_too_many_digits_is_refused) {
    check_refused(run({"requirements"}, chain("requirements", 6000, 100)), 1,
                  ":1001: in the need for item 1000, an exact number would have more than 10000");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_solve_test
