#pragma once

// The one path of every front end: request -> load -> solve -> prove -> write.
//
//     const auto task = find_problem("rank").load({"flow.gv", {{"break_cycles"}}});
//     task->write(std::cout, io::OutputFormat::csv, task->solve());

#include <potentia/difference/problem.hpp>
#include <potentia/generate/families.hpp>
#include <potentia/io/answer_value.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/io/write.hpp>
#include <potentia/task/request.hpp>

#include <any>
#include <span>

namespace potentia::task {

/// A solution that the checker has proved, and what to tell the user beside it.
struct Answer {
    /// The problem's own Solution, for std::any_cast.
    std::any solution = {};
    std::string variant = {};
    /// What a cross-check found, a line each.
    std::vector<std::string> cross_check = {};
    /// What the user must know about the answer, a line each.
    std::vector<Message> remarks = {};
    /// Such as the objective, by name.
    std::vector<std::pair<std::string, std::string>> figures = {};
    std::vector<Counter> counters = {};
    double solve_s = 0;
    double check_s = 0;
};

/// A problem as plain input would state it, for solvers that read nothing else.
struct PlainCopy {
    generate::Instance instance;
    /// What the problem has that the plain format cannot hold, if anything.
    std::string obstacle = {};
    /// For pipeline, and for rank with an obstacle, all of the problem. A further last vertex
    /// stands for rank 0.
    std::optional<difference::Problem> system = {};
};

/// A loaded problem. Any Error that it throws is an io::InputError too, with its place in the file.
class Task {
public:
    virtual ~Task() = default;

    virtual const Digraph& graph() const = 0;
    virtual const io::Origin& origin() const = 0;

    /// Throws ProofError if the solution fails its check. A cross-check also solves by the
    /// independent variants, and throws that unless they agree.
    virtual Answer solve(const Options& options = {}, bool cross_check = false) const = 0;

    /// Refuses, before any solving, a drawing that would be too large, or a circuit that the
    /// input does not hold.
    virtual void require_format(io::OutputFormat format) const = 0;

    /// `answer` is what solve() gave.
    virtual void write(std::ostream& out, io::OutputFormat format, const Answer& answer) const = 0;

    /// One key of the JSON answer, without the cost of writing it.
    virtual io::AnswerValue value(std::string_view key, const Answer& answer) const = 0;

    /// Judges an answer from any program; see io/verify.hpp.
    virtual io::Verdict verify(const io::Source& answer) const = 0;

    /// Refuses a forbidden cycle, while the file's own names and lines are known.
    virtual PlainCopy plain_copy() const = 0;
};

/// A row of the table of problems.
struct ProblemKind {
    struct Method {
        std::string_view name;
        std::string_view summary;
        bool exact;
    };

    std::string_view name;
    std::string_view summary;
    std::vector<Option> options;
    /// In a plain triple, the value stands between the ends, not after them.
    bool value_in_middle = false;
    bool expects_cycles = false;
    /// The default first.
    std::vector<Method> variants = {};
    /// The work of load(), for a request that fits the options.
    std::function<std::unique_ptr<Task>(const Request&)> open = {};
    /// Request::more_inputs may name further files.
    bool takes_several_inputs = false;

    /// Throws RequestError before it reads any file, or io::InputError.
    std::unique_ptr<Task> load(const Request& request) const;

    /// All that load() would read: the inputs and the side files.
    std::vector<std::string> files_of(const Request& request) const;

    /// Throws RequestError if there is none of that name.
    const Method& variant(std::string_view wanted) const;

    /// Prints the instance as plain input.
    void write_plain(std::ostream& out, const generate::Instance& instance) const;
};

template <class Problem, class Solution>
using Variants = std::vector<Variant<Problem, Solution>>;

/// Each problem's row, with any variants of the caller's own after ours.
ProblemKind requirements_kind(
    const Variants<requirements::Problem, requirements::Solution>& more = {});
ProblemKind rank_kind(const Variants<rank::Problem, rank::Solution>& more = {});
ProblemKind periods_kind(const Variants<periods::Problem, periods::Solution>& more = {});
ProblemKind pipeline_kind(const Variants<pipeline::Problem, pipeline::Solution>& more = {});

std::span<const ProblemKind> problems();

/// Throws RequestError if there is none of that name.
const ProblemKind& find_problem(std::string_view name,
                                std::span<const ProblemKind> table = problems());

}  // namespace potentia::task
