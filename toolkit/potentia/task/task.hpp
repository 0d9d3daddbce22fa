#pragma once

// The table of problems. path.hpp has what can be done with a row, and task_of.hpp makes a new one.
//
//     const auto task = find_problem("rank").load({"flow.gv", {{"break_cycles"}}});
//     task->write(std::cout, io::OutputFormat::csv, task->solve());

#include <potentia/io/verify.hpp>
#include <potentia/io/write.hpp>
#include <potentia/periods/solution.hpp>
#include <potentia/pipeline/solution.hpp>
#include <potentia/rank/solution.hpp>
#include <potentia/requirements/solution.hpp>

namespace potentia::task {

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
