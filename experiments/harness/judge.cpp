#include <harness/record.hpp>
#include <harness/steps.hpp>
#include <potentia/io/read.hpp>
#include <potentia/rank/check.hpp>

#include <fstream>
#include <iostream>

namespace potentia::harness {
namespace {

/// The relative error allowed to a variant that says that it works in floating point.
constexpr double tolerance = 1e-6;

// The functions below throw Error if the answer is wrong.

std::vector<Number> read_numbers(const std::string& path) {
    std::vector<Number> numbers;
    std::ifstream file(path);
    for (std::string word; file >> word;) {
        const std::optional<Number> number = Number::parse(word);
        if (!number) {
            throw Error("the answer has '" + word.substr(0, 40) + "', which is not a number");
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<rank::Rank> to_ranks(const std::vector<Number>& numbers) {
    std::vector<rank::Rank> ranks;
    for (const Number& number : numbers) {
        if (!number.to_int64()) {
            throw Error("a rank must be a whole number of at most 64 bits");
        }
        ranks.push_back(*number.to_int64());
    }
    return ranks;
}

/// Feasible ranks are optimal if they cost what the proved ones do.
Status judge_ranks(const rank::Problem& problem, const std::vector<Number>& answer,
                   const std::vector<Number>& reference) {
    rank::Solution claim;
    claim.ranks = to_ranks(answer);
    claim.objective = cost(problem, claim.ranks);
    claim.optimal = false;
    if (const auto flaw = check(problem, claim)) {
        throw Error(flaw->message);
    }
    const Number optimum = cost(problem, to_ranks(reference));
    std::cerr << "objective: " << claim.objective.decimal() << '\n';
    if (claim.objective == optimum) {
        return Status::ok;
    }
    if (optimum != 0) {
        std::cerr << "gap: " << ((claim.objective - optimum) / optimum).decimal() << '\n';
    }
    std::cerr << "message: feasible, but the optimum is " << optimum.decimal() << '\n';
    return Status::suboptimal;
}

Status judge_values(const std::vector<Number>& answer, const std::vector<Number>& reference,
                    const Number& relative_error) {
    for (std::size_t index = 0; index < answer.size(); ++index) {
        if (answer[index] != reference[index] &&
            abs(answer[index] - reference[index]) > relative_error * abs(reference[index])) {
            throw Error("number " + std::to_string(index + 1) + " of the answer is " +
                        answer[index].decimal() + ", not " + reference[index].decimal());
        }
    }
    return Status::ok;
}

}  // namespace

void judge(const Command& arguments) {
    std::optional<rank::Problem> ranking;
    if (arguments.at(0) == "rank") {
        ranking = io::read<rank::Problem>(io::read_source(arguments.at(1))).problem;
    }
    const std::vector<Number> reference = read_numbers(arguments.at(3));
    const Number relative_error = arguments.at(4) == "exact" ? 0 : Number::from_double(tolerance);
    Status status = Status::wrong;
    try {
        const std::vector<Number> answer = read_numbers(arguments.at(2));
        if (answer.size() != reference.size()) {
            throw Error("the answer has " + std::to_string(answer.size()) + " numbers, but needs " +
                        std::to_string(reference.size()));
        }
        status = ranking ? judge_ranks(*ranking, answer, reference)
                         : judge_values(answer, reference, relative_error);
    } catch (const Error& error) {
        std::cerr << "message: " << error.what() << '\n';
    }
    std::cerr << "status: " << name(status) << '\n';
}

}  // namespace potentia::harness
