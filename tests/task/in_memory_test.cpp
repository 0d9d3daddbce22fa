#include <potentia/io/arrays.hpp>
#include <potentia/task/task.hpp>

#include <boost/test/unit_test.hpp>

#include <sstream>

namespace task_in_memory_test {

using namespace potentia;

std::string csv_answer(std::string_view problem, const io::Arrays& arrays,
                       const std::vector<Setting>& settings = {}) {
    const task::Request request{
        .input = "graph",
        .settings = settings,
        .in_memory = {{.name = "graph", .text = {}, .arrays = [&] { return arrays; }},
                      {"shelf", "item,stock\nwheel,1\n"}}};
    const auto task = task::find_problem(problem).load(request);
    std::ostringstream out;
    task->write(out, io::OutputFormat::csv, task->solve());
    return out.str();
}

BOOST_AUTO_TEST_SUITE(in_memory)

BOOST_AUTO_TEST_CASE(a_bill_and_its_stock_need_no_files) {
    const io::Arrays bill{.graph = {2, {{0, 1}}, {"wheel", "bike"}}, .values = {3}};
    BOOST_TEST(csv_answer("requirements", bill, {{"stock", "shelf"}}) ==
               "item,gross,stock,make,buy\nwheel,3,1,0,2\nbike,1,0,1,0\n");
}

BOOST_AUTO_TEST_CASE(attributes_take_their_roles_and_may_stop_short) {
    const io::Arrays path{.graph = {3, {{0, 1}, {1, 2}}}, .arc_attributes = {{"minlen", {"4"}}}};
    BOOST_TEST(csv_answer("rank", path) == "vertex,rank\n0,5\n1,1\n2,0\n");
}

BOOST_AUTO_TEST_CASE(arrays_that_do_not_fit_together_are_refused) {
    const Digraph arc{2, {{0, 1}}};
    for (const io::Arrays& arrays :
         {io::Arrays{{2, {{0, 2}}}}, io::Arrays{{2, {}, {"a", "a"}}}, io::Arrays{{2, {}, {"a"}}},
          io::Arrays{.graph = {2, {{0, 2}}}, .values = {1}},
          io::Arrays{.graph = arc, .values = {1, 1}}, io::Arrays{.graph = arc, .values = {-1}},
          io::Arrays{.graph = arc, .values = {1}, .arc_attributes = {{"minlen", {"4"}}}}}) {
        BOOST_CHECK_THROW(csv_answer("rank", arrays), io::InputError);
    }
}

BOOST_AUTO_TEST_CASE(one_key_of_an_answer_comes_as_its_own_type) {
    const auto task = task::find_problem("rank").load(
        {.input = "g.csv", .in_memory = {{"g.csv", "from,to,weight,minlen\na,b,0.5,3\n"}}});
    const task::Answer answer = task->solve();
    const auto holds = [&](std::string_view key, const io::AnswerValue& wanted) {
        return task->value(key, answer) == wanted;
    };
    BOOST_TEST(holds("ranks", std::vector<Number>{3, 0}));
    BOOST_TEST(holds("vertices", std::vector<std::string>{"a", "b"}));
    BOOST_TEST(holds("objective", Number(3) / 2));
    BOOST_TEST(holds("optimal", true));
    BOOST_TEST(holds("problem", std::string("rank")));
    BOOST_TEST(holds("highest", {}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace task_in_memory_test
