#include <potentia/io/verify.hpp>

#include <potentia/io/detail/json_answer.hpp>
#include <potentia/io/detail/plain_answer.hpp>
#include <potentia/periods/check.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/requirements/check.hpp>

#include <span>
#include <stdexcept>

namespace potentia::io {
namespace {

using Status = Verdict::Status;

bool is_json(const Source& answer) {
    const std::size_t first = answer.text.find_first_not_of(" \t\r\n");
    return first != std::string::npos && answer.text[first] == '{';
}

template <class Problem>
auto proved_solution(const Problem& problem) {
    auto solution = solve(problem);
    if (const auto flaw = check(problem, solution)) {
        throw std::logic_error("the reference solution fails its check: " + flaw->message);
    }
    return solution;
}

template <class Problem>
Verdict verify_certificate(const Problem& problem, const Source& answer) {
    const auto flaw = check(problem, detail::read_json(answer, problem));
    return flaw ? Verdict{Status::wrong, flaw->message}
                : Verdict{Status::correct, "the certificate proves the answer"};
}

Verdict wrong_count(std::size_t count, std::size_t expected) {
    return {Status::wrong, "the answer has " + std::to_string(count) + " numbers, but needs " +
                               std::to_string(expected)};
}

Verdict compare(const Digraph& graph, const Source& answer, std::span<const Number> expected,
                const std::string& what) {
    const std::vector<Number> given = detail::read_plain_answer(answer);
    if (given.size() != expected.size()) {
        return wrong_count(given.size(), expected.size());
    }
    for (Vertex vertex = 0; vertex < given.size(); ++vertex) {
        if (given[vertex] != expected[vertex]) {
            return {Status::wrong, what + " " + graph.name(vertex) + " is " +
                                       expected[vertex].decimal() + ", not " +
                                       given[vertex].decimal()};
        }
    }
    return {Status::correct, "the answer matches a proved solution"};
}

/// Ranks without a flow: they are optimal if they are feasible and cost what a proved optimum does.
Verdict verify_ranks(const rank::Problem& problem, const rank::Solution& claim) {
    const Number optimum = proved_solution(problem).objective;
    if (const auto flaw = check(problem, claim)) {
        return {Status::wrong, flaw->message};
    }
    const std::string cost = claim.objective.decimal();
    if (claim.objective != optimum) {
        return {Status::suboptimal,
                "the ranks are feasible but not optimal: they cost " + cost +
                    " and the optimum is " + optimum.decimal(),
                claim.objective, optimum};
    }
    return {Status::correct, "the ranks are optimal, with objective " + cost, optimum, optimum};
}

}  // namespace

Verdict verify(const Input<requirements::Problem>& input, const Source& answer) {
    // Solving comes first even for JSON: it refuses a loop, where balance alone proves nothing.
    const std::vector<Number> buy = proved_solution(input.problem).buy;
    return is_json(answer) ? verify_certificate(input.problem, answer)
                           : compare(input.problem.graph, answer,
                                     std::span(buy).first(buy.size() - 1), "the amount to buy of");
}

Verdict verify(const Input<rank::Problem>& input, const Source& answer) {
    const rank::Problem& problem = input.problem;
    rank::Solution claim;
    if (is_json(answer)) {
        claim = detail::read_json(answer, problem);
        if (!claim.optimal) {
            return verify_ranks(problem, claim);
        }
        if (const auto flaw = check(problem, claim)) {
            return {Status::wrong, flaw->message};
        }
        return {Status::correct,
                "the flow proves the ranks optimal, with objective " + claim.objective.decimal(),
                claim.objective, claim.objective};
    }
    for (const Number& rank : detail::read_plain_answer(answer)) {
        if (!rank.to_int64()) {
            throw InputError(answer.name, 0, "a rank must be a whole number of at most 64 bits");
        }
        claim.ranks.push_back(*rank.to_int64());
    }
    if (claim.ranks.size() != problem.graph.vertex_count) {
        return wrong_count(claim.ranks.size(), problem.graph.vertex_count);
    }
    claim.objective = cost(problem, claim.ranks);
    claim.optimal = false;
    return verify_ranks(problem, claim);
}

Verdict verify(const Input<periods::Problem>& input, const Source& answer) {
    return is_json(answer) ? verify_certificate(input.problem, answer)
                           : compare(input.problem.graph, answer,
                                     proved_solution(input.problem).periods, "the period of");
}

}  // namespace potentia::io
