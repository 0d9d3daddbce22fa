#include <harness/trial.hpp>

#include <harness/digest.hpp>
#include <potentia/graph/number.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace potentia::harness {
namespace {

namespace fs = std::filesystem;

constexpr const char* no_input = "/dev/null";

std::string note(const Outcome& outcome, const std::string& key) {
    const auto found = outcome.notes.find(key);
    return found == outcome.notes.end() ? "" : found->second;
}

std::optional<double> to_double(const std::string& text) {
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value)
                                                                       : std::nullopt;
}

void copy_measures(const Outcome& outcome, Record& record) {
    record.wall_s = outcome.wall_s;
    record.cpu_s = outcome.cpu_s;
    record.peak_bytes = outcome.peak_bytes;
    const std::map<std::string, std::optional<double>*> times{
        {"read_s", &record.read_s}, {"solve_s", &record.solve_s}, {"check_s", &record.check_s}};
    for (const auto& [key, text] : outcome.notes) {
        const std::optional<double> value = to_double(text);
        if (const auto time = times.find(key); time != times.end()) {
            // A part cannot outlast the whole process.
            *time->second = value && *value >= 0 && *value <= outcome.wall_s ? value : std::nullopt;
        } else if (value && key != "vertices" && key != "arcs" && key != "objective") {
            record.counters[key] = *value;
        }
    }
}

Status status_of_failure(const Solver& solver, const Outcome& outcome) {
    constexpr int check_failed = 3;
    if (outcome.cause == Ending::Cause::timeout) {
        return Status::timeout;
    }
    if (outcome.cause == Ending::Cause::memory) {
        return Status::memory;
    }
    return !solver.peer && outcome.cause == Ending::Cause::exited && outcome.code == check_failed
               ? Status::wrong
               : Status::error;
}

}  // namespace

Trial::Trial(std::string problem, const Dataset& dataset, const Limits& limits, fs::path folder)
    : problem_(std::move(problem)),
      limits_(limits),
      ample_{std::max(10 * limits.seconds, 600.0), std::max(limits.megabytes, Limits().megabytes)},
      folder_(std::move(folder)),
      input_(folder_ / "input.txt") {
    prepare(dataset);
}

void Trial::prepare(const Dataset& dataset) {
    Command command{this_program, step_command, "prepare", problem_};
    if (dataset.family.empty()) {
        // A pipe or a device could not be read again, or hashed.
        if (std::error_code absent;
            fs::exists(dataset.path, absent) && !fs::is_regular_file(dataset.path, absent)) {
            unusable_ = {.message = dataset.path + ": a dataset must be a regular file"};
            return;
        }
        command.insert(command.end(), {"file", dataset.path});
    } else {
        command.insert(command.end(), {"family", dataset.family, std::to_string(dataset.vertices)});
    }
    if (dataset.seed) {
        command.push_back(std::to_string(*dataset.seed));
    }
    const Outcome outcome = launch(command, no_input, input_, ample_);
    if (!outcome.succeeded()) {
        unusable_ = {.message = outcome.cause == Ending::Cause::exited
                                    ? outcome.last_words
                                    : "loading the dataset: " + outcome.failure()};
        return;
    }
    vertices_ = std::stoull(note(outcome, "vertices"));
    arcs_ = std::stoull(note(outcome, "arcs"));
    obstacle_ = note(outcome, "obstacle");
    if (!dataset.family.empty()) {
        generated_hash_ = digest_file(input_);
    }
    if (!obstacle_.empty()) {
        input_ = dataset.path;
        if (dataset.seed) {
            unusable_ = {.message = "a shuffled copy is plain, and cannot hold " + obstacle_};
        }
    }
}

Outcome Trial::solve(const Solver& solver, const fs::path& output, const Limits& limits) const {
    Command command = solver.command;
    if (!solver.peer) {
        command.push_back(input_);
    }
    Outcome outcome = launch(command, solver.peer ? input_ : no_input, output, limits);
    // The plain copy will be gone when the message is read.
    if (std::string& words = outcome.last_words;
        obstacle_.empty() && words.starts_with(input_.string() + ':')) {
        words.erase(0, words.find(": ", input_.string().size()) + 2);
    }
    return outcome;
}

void Trial::run(const Solver& solver, Record& record) {
    Judgement judgement;
    if (unusable_) {
        judgement = *unusable_;
    } else if (solver.peer && !obstacle_.empty()) {
        judgement.message = "peers read the plain format, which cannot hold " + obstacle_;
    } else {
        const Outcome outcome = solve(solver, folder_ / "answer", limits_);
        copy_measures(outcome, record);
        judgement = !outcome.succeeded()
                        ? Judgement{status_of_failure(solver, outcome), outcome.failure()}
                    : obstacle_.empty() ? judge(solver, outcome)
                                        : judge_unwritable(solver, outcome);
    }
    record.vertices = vertices_;
    record.arcs = arcs_;
    if (!generated_hash_.empty()) {
        record.dataset_hash = generated_hash_;
    }
    record.status = judgement.status;
    record.message = judgement.message;
    record.objective = judgement.objective;
    record.gap = judgement.gap;
}

void Trial::adopt_reference(const Outcome& outcome) {
    has_reference_ = true;
    no_reference_.clear();
    optimum_ = note(outcome, "objective");
    judged_[digest_file(folder_ / "reference")] = {.status = Status::ok, .objective = optimum_};
}

const std::string& Trial::find_reference() {
    if (!has_reference_ && no_reference_.empty()) {
        const Outcome outcome = solve(find_variant(problem_, variant_names(problem_).front()),
                                      folder_ / "reference", ample_);
        if (outcome.succeeded()) {
            adopt_reference(outcome);
        } else {
            no_reference_ = "no proved answer to compare with: " + outcome.failure();
        }
    }
    return no_reference_;
}

Trial::Judgement Trial::judge(const Solver& solver, const Outcome& outcome) {
    const fs::path answer = folder_ / "answer";
    const fs::path reference = folder_ / "reference";
    const bool rounded = !solver.peer && !solver.proves && problem_ != "rank";
    const std::string hash = digest_file(answer) + (rounded ? " rounded" : "");
    if (!has_reference_ && solver.proves) {
        fs::rename(answer, reference);
        adopt_reference(outcome);
    }
    if (!find_reference().empty()) {
        return {.message = no_reference_};
    }
    if (!judged_.contains(hash)) {
        const Outcome verdict = launch({this_program, step_command, "judge", problem_, input_,
                                        answer, reference, rounded ? "rounded" : "exact"},
                                       no_input, folder_ / "verdict", ample_);
        const auto* status = std::ranges::find(status_names, note(verdict, "status"));
        if (status == status_names.end()) {
            return {.message = "judging the answer: " + verdict.failure()};
        }
        judged_[hash] = {static_cast<Status>(status - status_names.begin()),
                         note(verdict, "message"), note(verdict, "objective"),
                         to_double(note(verdict, "gap"))};
    }
    return judged_[hash];
}

/// A variant has passed its checker before it prints, which leaves only a heuristic's gap to find.
Trial::Judgement Trial::judge_unwritable(const Solver& solver, const Outcome& outcome) {
    Judgement judgement{.status = Status::ok, .objective = note(outcome, "objective")};
    if (solver.proves || judgement.objective.empty()) {
        return judgement;
    }
    if (!find_reference().empty()) {
        return {.message = no_reference_};
    }
    if (judgement.objective != optimum_) {
        judgement.status = Status::suboptimal;
        judgement.message = "feasible, but the optimum is " + optimum_;
        const auto cost = Number::parse(judgement.objective);
        if (const auto optimum = Number::parse(optimum_); cost && optimum && *optimum != 0) {
            judgement.gap = abs((*cost - *optimum) / *optimum).to_double();
        }
    }
    return judgement;
}

}  // namespace potentia::harness
