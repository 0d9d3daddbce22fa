// The answers in tests/fixtures were written by earlier releases. Never write them afresh: a new
// format version gets a new folder.

#include <support/program.hpp>

#include <boost/test/unit_test.hpp>

namespace cli_stored_answers_test {

using namespace potentia::test;

BOOST_AUTO_TEST_SUITE(stored_answers)

BOOST_AUTO_TEST_CASE(answers_of_version_1_are_still_proved) {
    const std::string in = "tests/fixtures/answers-1/";
    const std::vector<std::vector<std::string>> commands{
        {"verify", "requirements", in + "bikes.csv", in + "bikes.json", "--stock",
         in + "bikes-stock.csv", "--prices", in + "bikes-prices.csv"},
        {"verify", "requirements", in + "yoghurt.csv", in + "yoghurt.json", "--allow-cycles",
         "--demand", "yoghurt=9"},
        {"verify", "rank", in + "rank-3.txt", in + "rank-3.json"},
        {"verify", "pipeline", in + "blend.gv", in + "blend.json", "--clock", "2.5"},
        {"verify", "pipeline", in + "adder.bench", in + "adder.json", "--clock", "2"},
        {"verify", "periods", in + "periods-1.txt", in + "periods-1.json"}};
    for (const auto& command : commands) {
        const Outcome outcome = run(command);
        BOOST_TEST(outcome.status == 0, outcome.err);
        BOOST_TEST(contains(outcome.out, " proves the "), command[3] << ": " << outcome.out);
    }
}

BOOST_AUTO_TEST_CASE(answers_of_version_2_are_still_proved) {
    const Outcome outcome = run({"verify", "pipeline", "tests/fixtures/answers-1/adder.bench",
                                 "tests/fixtures/answers-2/adder.json", "--clock=2"});
    BOOST_TEST(contains(outcome.out, " proves the "), outcome.err);
}

BOOST_AUTO_TEST_CASE(the_listed_paths_of_version_1_are_checked) {
    const auto with_paths = [](const std::string& paths) {
        std::string json = contents("tests/fixtures/answers-1/blend.json");
        const std::string first = "[2, -1, 4, 5, -1, 0, 2, -1]";
        json.replace(json.find(first), first.size(), paths);
        return run({"verify", "pipeline", "tests/fixtures/answers-1/blend.gv", "-", "--clock=2.5"},
                   json);
    };
    check_refused(with_paths("[2, -1, 5, -1, 0, 2, -1]"), 3, "fits the clock");
    check_refused(with_paths("[2, -1, 0, 5, -1, 0, 2, -1]"), 3, "does not continue a path");
    check_refused(with_paths("[2, -1, -1, 0, 2, -1]"), 3, "path 1 is not a path");
    check_refused(with_paths("[2, -1, 4, 5, -1, 0, 2]"), 1, "does not end in -1");
}

BOOST_AUTO_TEST_CASE(a_pipeline_of_version_1_that_placed_wires_is_judged_by_its_stages) {
    const std::string wires = "tests/fixtures/answers-1/wires";
    const auto verify = [&](const std::string& circuit) {
        return run({"verify", "pipeline", circuit, wires + ".json", "--clock=2", "--stages=2"});
    };
    // The buffer made t the second level, so t and c were held. Now y alone need be.
    check_refused(verify(wires + ".blif"), 3, "they take 2 register bits, and 1 are enough");
    check_refused(verify("tests/fixtures/answers-1/adder.bench"), 1, "is it for another input?");
    const Outcome right =
        run({"verify", "pipeline", wires + ".blif", wires + "-slow.json", "--clock=3"});
    BOOST_TEST(contains(right.out, "optimal: stages 1, clock 3, registers 0"), right.err);
}

BOOST_AUTO_TEST_CASE(answers_whose_cycles_were_broken_greedily_are_still_correct) {
    const std::string press = "tests/fixtures/answers-1/press";
    for (const Outcome& outcome :
         {run({"verify", "rank", press + ".gv", press + ".csv", "--break-cycles"}),
          run({"verify", "rank", press + ".gv", press + ".json", "--break-cycles",
               "--top-down"})}) {
        BOOST_TEST(outcome.status == 0, outcome.err);
        BOOST_TEST(contains(outcome.out, "as the answer reverses it"), outcome.out);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_stored_answers_test
