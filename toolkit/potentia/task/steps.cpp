// The steps of the path one by one, for a caller who holds the input.

#include <potentia/io/verify.hpp>
#include <potentia/io/write.hpp>
#include <potentia/task/periods/answer.hpp>
#include <potentia/task/pipeline/answer.hpp>
#include <potentia/task/rank/answer.hpp>
#include <potentia/task/requirements/answer.hpp>

namespace potentia::io {

void write(std::ostream& out, OutputFormat format, const Input<requirements::Problem>& input,
           const requirements::Solution& solution) {
    task::RequirementsTask(input).write_solution(out, format, solution);
}

Verdict verify(const Input<requirements::Problem>& input, const Source& answer) {
    return task::RequirementsTask(input).verify(answer);
}

void write(std::ostream& out, OutputFormat format, const Input<rank::Problem>& input,
           const rank::Solution& solution) {
    task::RankTask(input).write_solution(out, format, solution);
}

Verdict verify(const Input<rank::Problem>& input, const Source& answer) {
    return task::RankTask(input).verify(answer);
}

void write(std::ostream& out, OutputFormat format, const Input<periods::Problem>& input,
           const periods::Solution& solution) {
    task::PeriodsTask(input).write_solution(out, format, solution);
}

Verdict verify(const Input<periods::Problem>& input, const Source& answer) {
    return task::PeriodsTask(input).verify(answer);
}

void write(std::ostream& out, OutputFormat format, const Input<pipeline::Problem>& input,
           const pipeline::Solution& solution) {
    task::PipelineTask(input).write_solution(out, format, solution);
}

Verdict verify(const Input<pipeline::Problem>& input, const Source& answer) {
    return task::PipelineTask(input).verify(answer);
}

}  // namespace potentia::io
