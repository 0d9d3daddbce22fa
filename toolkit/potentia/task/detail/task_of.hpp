#pragma once

#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/io/answers/answer.hpp>
#include <potentia/io/drawing/canvas.hpp>
#include <potentia/task/task.hpp>

#include <chrono>

namespace potentia::task::detail {

/// The options that say how to read a file, and then a problem's own. `roles` is for the help.
std::vector<Option> with_reading_options(const std::string& roles, std::vector<Option> own);

/// Throws RequestError. Ask for these before any file, which may wait on standard input.
io::ReadOptions read_options(const Request& request);

/// For the side file that `option` names. `report` is told how it is read.
io::ReadOptions side_options(const Request& request, std::string_view option, io::Origin& report);

/// The input or a side file, in the request's encoding.
inline io::Source read_file(const Request& request, const std::string& path) {
    const auto held = std::ranges::find(request.in_memory, path, &io::Source::name);
    return held != request.in_memory.end() ? *held : io::read_bytes(path, request.get("encoding"));
}

/// The first vertex at which two answers of one size differ.
template <class Value>
std::optional<Vertex> first_mismatch(const std::vector<Value>& a, const std::vector<Value>& b) {
    const auto place = std::ranges::mismatch(a, b).in1;
    return place == a.end() ? std::nullopt : std::optional(static_cast<Vertex>(place - a.begin()));
}

template <class Values>
bool all_are(const Values& values, int wanted) {
    return std::ranges::all_of(values, [&](const auto& value) { return value == wanted; });
}

/// The path itself. Each problem derives from it, to load its input and to fill in what differs.
template <class ItsProblem, class ItsSolution>
class TaskOf : public Task {
public:
    using Problem = ItsProblem;
    using Solution = ItsSolution;
    using Table = Variants<Problem, Solution>;

    /// Completes a row of the table of problems, whose tasks are of the class Derived.
    template <class Derived>
    static ProblemKind make_kind(ProblemKind kind, std::span<const typename Table::value_type> ours,
                                 Table table) {
        table.insert(table.begin(), ours.begin(), ours.end());
        for (const auto& row : table) {
            kind.variants.push_back({row.name, row.summary, row.exact});
        }
        kind.open = [table](const Request& request) {
            auto task = std::make_unique<Derived>();
            task->variants_ = table;
            task->request_ = request;
            task->input_ = task->load(read_options(request));
            task->request_.in_memory.clear();
            io::Origin& origin = task->input_.origin;
            origin.shows_labels =
                request.has("labels") && (!origin.labels.empty() || origin.carried.empty());
            task->located([&] { validate(task->input_.problem); });
            return task;
        };
        return kind;
    }

    const Digraph& graph() const final { return input_.problem.graph; }
    const io::Origin& origin() const final { return input_.origin; }

    Answer solve(const Options& options, bool cross_check) const final {
        require_goal();
        return located([&] {
            Answer answer;
            Solution solution = solve_and_prove(options, answer);
            if (cross_check) {
                answer.cross_check = hold_against_others(solution, options);
            }
            const auto start = Clock::now();
            complete(solution);
            answer.solve_s += std::chrono::duration<double>(Clock::now() - start).count();
            answer.variant = solution.variant;
            answer.counters = solution.counters;
            describe(solution, answer);
            answer.solution = std::move(solution);
            return answer;
        });
    }

    void require_format(io::OutputFormat format) const final {
        if (is_circuit(format) && !has_circuit()) {
            throw RequestError(say("only the pipeline of a circuit can be written as one; give {}",
                                   Setting{"to", "csv"}));
        }
        located([&] { io::detail::require_drawable(format, graph()); });
    }

    void write(std::ostream& out, io::OutputFormat format, const Answer& answer) const final {
        located([&] {
            io::write(out, format, input_, std::any_cast<const Solution&>(answer.solution));
        });
    }

    io::AnswerValue value(std::string_view key, const Answer& answer) const final {
        io::detail::JsonWriter json(key);
        located([&] { write_json(json, input_, std::any_cast<const Solution&>(answer.solution)); });
        return std::move(json).picked();
    }

    io::Verdict verify(const io::Source& answer) const final {
        require_goal();
        return located([&] { return io::verify(input_, answer); });
    }

    PlainCopy plain_copy() const final {
        require_goal();
        PlainCopy copy = input_.origin.locating([&] { return as_plain(); });
        if (!std::ranges::all_of(copy.instance.values, &Number::is_integer)) {
            copy.obstacle = "fractions";
        }
        return copy;
    }

protected:
    /// Throws RequestError if the request is enough to read the problem, but not to solve it.
    virtual void require_goal() const {}
    virtual bool has_circuit() const { return false; }
    /// Adds to a proved solution what the request asks for, and proves that too.
    virtual void complete(Solution& /*proved*/) const {}
    /// Adds the remarks and figures.
    virtual void describe(const Solution& /*solution*/, Answer& /*answer*/) const {}
    /// What to add to an error's message, given the request.
    virtual Message advice(const Error& /*error*/) const { return {}; }
    /// Throws UnsupportedError if the two cannot be compared.
    virtual std::optional<Vertex> first_difference(const Solution& a, const Solution& b) const = 0;
    virtual PlainCopy as_plain() const = 0;

    Request request_;
    io::Input<Problem> input_;

private:
    using Clock = std::chrono::steady_clock;

    template <class Work>
    auto located(Work work) const {
        return input_.origin.locating(work, [&](const Error& error) { return advice(error); });
    }

    Solution solve_and_prove(const Options& options, Answer& times) const {
        auto start = Clock::now();
        const auto lap = [&] {
            const auto last = std::exchange(start, Clock::now());
            return std::chrono::duration<double>(start - last).count();
        };
        potentia::detail::report_progress(options, 0);
        Solution solution = potentia::detail::dispatch(std::span(variants_), input_.problem,
                                                       graph().vertex_count, options);
        times.solve_s = lap();
        potentia::detail::require_proof(check(input_.problem, solution), solution.variant);
        times.check_s = lap();
        return solution;
    }

    std::vector<std::string> hold_against_others(const Solution& solution, Options options) const {
        std::vector<std::string> lines;
        std::vector<std::string> agreed;
        for (const auto& row : variants_) {
            if (!row.cross_checks || row.name == solution.variant) {
                continue;
            }
            options.variant = row.name;
            try {
                Answer untimed;
                if (const auto vertex =
                        first_difference(solution, solve_and_prove(options, untimed))) {
                    throw ProofError(text_of("cross-check: {} and {} disagree at {}",
                                             solution.variant, row.name, graph().name(*vertex)));
                }
                agreed.emplace_back(row.name);
            } catch (const UnsupportedError& error) {
                lines.push_back(text_of("left out {}: {}", row.name, error.what()));
            }
        }
        lines.push_back(agreed.empty() ? "no other variant to compare with"
                                       : "confirmed by " + listed(agreed));
        return lines;
    }

    Table variants_;
};

}  // namespace potentia::task::detail
