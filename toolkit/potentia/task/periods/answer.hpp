#pragma once

#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>
#include <potentia/task/periods/input.hpp>
#include <potentia/task/task_of.hpp>

namespace potentia::task {

class PeriodsTask final : public TaskOf<periods::Problem, periods::Solution> {
public:
    explicit PeriodsTask(const Input& input) : TaskOf("periods", input, periods::variants()) {}

private:
    void each_field(io::Fields& fields, Solution& solution) const override;
    io::AnswerTable tabulate(const Solution& solution) const override;
    void draw(std::ostream& out, io::OutputFormat format, const Solution& solution) const override;
    io::Verdict judge_listing(const io::Source& answer) const override;
    PlainCopy as_plain() const override;
    bool has_format(io::OutputFormat format) const override { return is_drawing(format); }

    std::vector<std::string> class_names(const Solution& proved) const;
};

}  // namespace potentia::task
