#pragma once

#include <harness/dataset.hpp>
#include <harness/record.hpp>
#include <harness/solver.hpp>

namespace potentia::harness {

/// The runs on one dataset, which is prepared once.
class Trial {
public:
    /// Keeps its files in `folder`. A dataset that cannot be prepared makes every run fail.
    Trial(std::string problem, const Dataset& dataset, const Limits& limits,
          std::filesystem::path folder);

    /// Times the solver and judges its answer. Fills in the dataset's size and the run's result.
    void run(const Solver& solver, Record& record);

private:
    struct Judgement {
        Status status = Status::error;
        std::string message = {};
        std::string objective = {};
        std::optional<double> gap = {};
    };

    void prepare(const Dataset& dataset);
    Outcome solve(const Solver& solver) const;
    Judgement judge(const Solver& solver, const Outcome& outcome);

    std::string problem_;
    Limits limits_;
    /// For preparing and judging, which are not timed.
    Limits ample_;
    std::filesystem::path folder_;
    std::filesystem::path input_;

    std::uint64_t vertices_ = 0;
    std::uint64_t arcs_ = 0;
    std::string generated_hash_;
    std::optional<Judgement> unusable_;
    /// Why there is no plain copy. The variants then read the file itself, and peers cannot run.
    std::string obstacle_;

    /// By the hash of an answer: the same bytes are judged once.
    std::map<std::string, Judgement> judged_;
};

}  // namespace potentia::harness
