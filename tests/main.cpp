#define BOOST_TEST_MODULE potentia
#include <boost/test/results_collector.hpp>
#include <boost/test/unit_test.hpp>

#include <iostream>

namespace {

namespace test = boost::unit_test;

/// Ends the run with a count of the test cases.
class Tally : public test::global_configuration {
public:
    void test_unit_finish(const test::test_unit& unit, unsigned long /*microseconds*/) override {
        if (unit.p_type == test::TUT_CASE) {
            ++(test::results_collector.results(unit.p_id).passed() ? passed_ : failed_);
        }
    }

    void test_finish() override { std::cout << passed_ << " passed, " << failed_ << " failed\n"; }

private:
    int passed_ = 0;
    int failed_ = 0;
};

Tally tally;

}  // namespace
