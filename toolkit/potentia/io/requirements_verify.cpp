#include <potentia/io/detail/judge.hpp>
#include <potentia/io/detail/requirements_answer.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>

namespace potentia::io {

Verdict verify(const Input<requirements::Problem>& input, const Source& answer) {
    const requirements::Problem& problem = input.problem;
    // Solving comes first even for JSON: it refuses a loop, where balance alone proves nothing.
    const requirements::Solution solution = detail::proved_solution(problem);
    if (detail::is_json(answer)) {
        return detail::by_certificate(check(problem, detail::read_json(answer, problem)));
    }
    detail::Listing listing(
        answer, problem.graph, {"item", {"material", "name"}},
        {{"buy"}, {.name = "gross", .required = false}, {.name = "make", .required = false}});
    if (listing.is_csv()) {
        // A shopping list may leave out what is not bought.
        listing.fill_gaps(0, 0);
    } else if (const auto gap = listing.gap(detail::plain_count(input))) {
        return *gap;
    }
    std::vector<Number> made;
    for (Vertex item = 0; item < problem.graph.vertex_count; ++item) {
        made.push_back(solution.runs[item] * problem.yield(item));
    }
    return listing.compare({{solution.buy, "the amount to buy of"},
                            {solution.gross, "the gross need for"},
                            {made, "the amount to make of"}});
}

}  // namespace potentia::io
