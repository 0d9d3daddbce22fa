#pragma once

#include <potentia/graph/error.hpp>

#include <boost/test/unit_test.hpp>

#include <string>

namespace potentia::test {

/// Asserts that the checker accepts `solution`, and refuses it after `change`, saying `part`.
template <class Problem, class Solution, class Change>
void check_tampering(const Problem& problem, Solution solution, const std::string& part,
                     const Change& change) {
    BOOST_TEST_REQUIRE(check(problem, solution).value_or(Flaw{}).message == "");
    change(solution);
    const std::string message = check(problem, solution).value_or(Flaw{"accepted"}).message;
    BOOST_TEST(message.find(part) != std::string::npos, "no '" << part << "' in: " << message);
}

}  // namespace potentia::test
