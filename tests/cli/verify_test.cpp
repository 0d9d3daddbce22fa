#include <support/program.hpp>

#include <boost/test/unit_test.hpp>

namespace cli_verify_test {

using namespace potentia::test;

std::string problem_of(const std::string& sample) {
    return sample.substr(0, sample.find('-'));
}

Outcome verify(const std::string& sample, const std::string& answer) {
    return run({"verify", problem_of(sample), "data/samples/" + sample + ".txt", "-"}, answer);
}

std::string json_for(const std::string& sample) {
    return run({problem_of(sample), "data/samples/" + sample + ".txt", "--to", "json"}).out;
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

BOOST_AUTO_TEST_SUITE(verify_command)

BOOST_AUTO_TEST_CASE(every_optimal_plain_ranking_is_accepted) {
    BOOST_TEST(verify("rank-2", "43 42 41 1337 1336").status == 0);
    BOOST_TEST(verify("rank-3", "4 3 2 1 2\n").status == 0);
    check_refused(verify("rank-3", "0\n-1\n-2\n-3\n-2\n"), 3, "ranks begin at 0");
}

BOOST_AUTO_TEST_CASE(wrong_plain_answers_have_status_three) {
    check_refused(verify("rank-3", "3 2 1 0 2"), 3, "not optimal: they cost 24");
    check_refused(verify("rank-3", "3 2 1 0 0"), 3, "arc 5 -> 4");
    check_refused(verify("rank-3", "3 2 1 0"), 3, "4 numbers");
    check_refused(verify("requirements-2", "3 0 2"), 3, "of 3 is 1, not 2");
    check_refused(verify("periods-two-rings", "2 2 3 3 1"), 3, "of 5 is 3, not 1");
    BOOST_TEST(verify("requirements-2", "3 0 1").status == 0);
    BOOST_TEST(verify("periods-two-rings", "2 2 3 3 3").status == 0);
}

BOOST_AUTO_TEST_CASE(our_own_json_is_accepted) {
    for (const char* sample : {"requirements-3", "rank-3", "rank-wide", "periods-1"}) {
        BOOST_TEST(verify(sample, json_for(sample)).status == 0, sample);
    }
}

BOOST_AUTO_TEST_CASE(a_bare_wide_number_in_json_is_read_exactly) {
    const std::string json = json_for("rank-wide");
    const std::string objective = "\"27000000000000000001\"";
    BOOST_TEST(verify("rank-wide", replaced(json, objective, "27000000000000000001")).status == 0);
    BOOST_TEST(verify("rank-wide", replaced(json, objective, "27000000000000000000")).status == 3);
}

BOOST_AUTO_TEST_CASE(tampered_json_has_status_three) {
    check_refused(
        verify("rank-3", replaced(json_for("rank-3"), "[2, 2, 2, 0, 9]", "[2, 2, 2, 0, 8]")), 3,
        "net flow");
    check_refused(verify("periods-1", replaced(json_for("periods-1"), "9, -1]", "3, -1]")), 3,
                  "has period 9");
    check_refused(verify("requirements-1", replaced(json_for("requirements-1"), "[5,", "[4,")), 3,
                  "item 1");
}

BOOST_AUTO_TEST_CASE(a_heuristic_answer_is_not_passed_as_optimal) {
    check_refused(
        verify("rank-3", R"({"optimal": false, "objective": 24, "ranks": [3, 2, 1, 0, 2]})"), 3,
        "not optimal");
}

BOOST_AUTO_TEST_CASE(a_claim_to_be_optimal_or_of_a_lower_bound_must_be_proved) {
    const Scratch scratch;
    const Words problem{"rank", scratch.write("t.gv", "digraph { a -> {b c} }"), "--max-width=1"};
    const auto judge = [&](const std::string& answer) {
        return run(Words{"verify"} + problem + Words{"-"}, answer);
    };
    const std::string json = run(problem + Words{"--to", "json"}).out;
    BOOST_TEST(judge(json).status == 0);
    check_refused(judge(replaced(json, "false", "true")), 3, "says that it is optimal");
    check_refused(judge(R"({"optimal": true, "objective": 3, "ranks": [2, 1, 0]})"), 3,
                  "says that it is optimal");
    check_refused(judge(replaced(json, "false", "7")), 1, "true or false");
    check_refused(judge(replaced(json, "\"lower_bound\": 2", "\"lower_bound\": 3")), 3,
                  "the lower bound 2, not 3");
    check_refused(judge(R"({"lower_bound": 3, "objective": 3, "ranks": [2, 1, 0]})"), 3, "0 flows");
    check_refused(verify("rank-3", replaced(json_for("rank-3"), "\"flows\"",
                                            "\"lower_bound\": 16, \"flows\"")),
                  3, "the lower bound 15, not 16");
}

BOOST_AUTO_TEST_CASE(an_unreadable_answer_is_bad_input) {
    const std::string json = json_for("rank-3");
    check_refused(verify("rank-3", "3 2 one 0 1"), 1, "'one'");
    check_refused(verify("rank-3", json.substr(0, json.size() / 2)), 1, "cut short");
    check_refused(verify("rank-3", replaced(json, "\"version\": 2", "\"version\": 99")), 1,
                  "newer");
    check_refused(verify("periods-1", json), 1, "an answer to 'rank'");
    check_refused(verify("rank-3", "{\"ranks\": " + std::string(100'000, '[')), 1, "nests deeper");
    check_refused(verify("rank-3", R"({"ranks": [[3], 2], "objective": 1})"), 1, "flat list");
}

BOOST_AUTO_TEST_CASE(named_input_is_verified_under_the_same_options) {
    const Scratch scratch;
    const std::string file = scratch.write("t.txt", "A;B;n;yield\nx;y;1,000;3\ny;z;0,5;\n");
    for (const auto& [problem, columns] :
         {std::pair{"requirements", "material=A,product=B,quantity=n"},
          {"rank", "from=A,to=B,weight=n"},
          {"periods", "from=A,to=B,duration=n"}}) {
        for (const char* format : {"plain", "csv", "json"}) {
            const Outcome solved =
                run({problem, file, "--from", "csv", "--columns", columns, "--to", format});
            const Outcome judged = run(
                {"verify", problem, file, "-", "--from", "csv", "--columns", columns}, solved.out);
            BOOST_TEST(judged.status == 0, solved.out + judged.err);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_csv_answer_is_judged_by_name_in_any_order) {
    const auto verify_urn = [](const std::string& rows) {
        return run({"verify", "periods", "data/examples/urn.mtx", "-", "--unit"},
                   "phase,vertex,period\n" + rows);
    };
    const std::string rest = "1,4,2\n0,3,2\n1,2,2\n0,1,2\n";
    BOOST_TEST(verify_urn("0,5,2\n" + rest).status == 0);
    check_refused(verify_urn("0,5,4\n" + rest), 3, "the period of 5 is 2, not 4");
    check_refused(verify_urn("1,5,2\n" + rest), 3, "the phase of 5 is 0, not 1");
    check_refused(verify_urn(rest), 3, "no value for 5");
    check_refused(verify_urn("0,6,2\n" + rest), 1, ":2: there is no vertex '6'");
    check_refused(verify_urn("0,1,2\n" + rest), 1, ":6: '1' comes twice");
}

BOOST_AUTO_TEST_CASE(ranks_begin_at_0_and_count_the_way_that_the_options_say) {
    const std::string graph = "data/samples/rank-3.txt";
    const std::string json = json_for("rank-3");
    check_refused(verify("rank-3", replaced(json, "[3, 2, 1, 0, 1]", "[2, 1, 0, -1, 0]")), 3,
                  "rank -1");
    check_refused(run({"verify", "rank", graph, "-", "--top-down"}, "-1 0 1 2 1"), 3, "rank -1");
    check_refused(run({"verify", "rank", graph, "-", "--top-down"}, json), 1,
                  "leave out --top-down");
    const std::string layers = run({"rank", graph, "--top-down", "--to", "json"}).out;
    check_refused(verify("rank-3", layers), 1, "give --top-down");
}

BOOST_AUTO_TEST_CASE(the_components_may_be_numbered_in_any_true_way) {
    const Scratch scratch;
    const std::string graph = scratch.write("t.csv", "from,to\na,b\nb,a\nb,c\nb,d\n");
    const auto numbered = [&](const std::string& numbers) {
        std::string csv = "vertex,period,component\n";
        for (const char* row : {"a,2,", "b,2,", "c,-1,", "d,-1,"}) {
            csv += row + numbers.substr(row[0] - 'a', 1) + '\n';
        }
        return run({"verify", "periods", graph, "-"}, csv).status;
    };
    BOOST_TEST((numbered("0012") == 0 && numbered("0021") == 0));
    for (const char* wrong : {"0123", "0011", "2201", "0019", "001 "}) {
        BOOST_TEST(numbered(wrong) == 3, wrong);
    }
}

BOOST_AUTO_TEST_CASE(a_spend_without_prices_is_not_let_through) {
    check_refused(verify("requirements-1", "item,buy,spend\n1,5,99\n"), 1, "without --prices");
    check_refused(verify("requirements-1",
                         replaced(json_for("requirements-1"), "\"buy\"", "\"spend\": 99, \"buy\"")),
                  1, "without --prices");
}

BOOST_AUTO_TEST_CASE(a_decimal_may_be_rounded_to_twelve_digits_and_a_whole_number_may_not) {
    const Scratch scratch;
    const auto status = [&](const std::string& period, const std::string& given) {
        return run({"verify", "periods", scratch.write("t.csv", "from,to,duration\na,a," + period),
                    "-"},
                   given)
            .status;
    };
    BOOST_TEST(status("1/1048576", "0.000000953674316406") == 0);
    BOOST_TEST(status("1/1048576", "0.000000953674316407") == 3);
    BOOST_TEST(status("2/3", "0.66666666666666663") == 0);
    BOOST_TEST(status("2/3", "0.66666666667") == 3);
    BOOST_TEST(status("1000000000000001", "1000000000000000") == 3);
}

BOOST_AUTO_TEST_CASE(names_that_differ_only_in_padding_are_told_apart) {
    const Scratch scratch;
    const std::string file = scratch.write("t.gv", R"(digraph { "a " -> a -> "" })");
    BOOST_TEST(run({"verify", "rank", file, "-"}, run({"rank", file}).out).status == 0);
}

BOOST_AUTO_TEST_CASE(a_formula_and_its_guarded_twin_stay_two_names) {
    const Scratch scratch;
    const std::string graph = scratch.write("g.gv", R"(digraph { "=a" -> "'=a" })");
    const Outcome solved = run({"rank", graph});
    BOOST_TEST(solved.out == "vertex,rank\n'=a,1\n''=a,0\n");
    BOOST_TEST(run({"verify", "rank", graph, "-"}, solved.out).status == 0);
    BOOST_TEST(run({"verify", "rank", graph, "-"}, "vertex,rank\n'=a,0\n''=a,1\n").status == 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_verify_test
