#include <harness/trial.hpp>

#include <harness/digest.hpp>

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

Outcome Trial::solve(const Solver& solver) const {
    Command command = solver.command;
    if (!solver.peer) {
        command.push_back(input_);
    }
    Outcome outcome = launch(command, solver.peer ? input_ : no_input, folder_ / "answer", limits_);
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
        const Outcome outcome = solve(solver);
        copy_measures(outcome, record);
        judgement = outcome.succeeded()
                        ? judge(solver, outcome)
                        : Judgement{status_of_failure(solver, outcome), outcome.failure()};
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

Trial::Judgement Trial::judge(const Solver& solver, const Outcome& outcome) {
    const fs::path answer = folder_ / "answer";
    const std::string hash = digest_file(answer);
    // A variant has passed its checker before it prints, which leaves only a heuristic's gap to
    // find.
    const Judgement proved{.status = Status::ok, .objective = note(outcome, "objective")};
    if (solver.proves) {
        return judged_[hash] = proved;
    }
    if (!solver.peer && proved.objective.empty()) {
        return proved;
    }
    if (!judged_.contains(hash)) {
        const Outcome verdict =
            launch({this_program, step_command, "judge", problem_, input_, answer}, no_input,
                   folder_ / "verdict", ample_);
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

}  // namespace potentia::harness
