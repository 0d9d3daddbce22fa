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
        {"verify", "periods", in + "periods-1.txt", in + "periods-1.json"}};
    for (const auto& command : commands) {
        const Outcome outcome = run(command);
        BOOST_TEST(outcome.status == 0, outcome.err);
        BOOST_TEST(contains(outcome.out, " proves the "), command[3] << ": " << outcome.out);
    }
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
