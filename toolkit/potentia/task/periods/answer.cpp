#include <potentia/task/periods/answer.hpp>

#include <potentia/periods/classes.hpp>

namespace potentia::task {

std::vector<std::string> PeriodsTask::class_names(const Solution& proved) const {
    std::vector<std::string> names;
    for (const periods::StateClass state_class : classify(problem_, proved)) {
        names.emplace_back(name_of(state_class));
    }
    return names;
}

void PeriodsTask::each_field(io::Fields& fields, Solution& solution) const {
    fields.list("periods", solution.periods);
    fields.list("phases", solution.phases);
    fields.list("components", solution.components);
    fields.list("arcs_from_root", solution.arcs_from_root);
    fields.list("arcs_to_root", solution.arcs_to_root);
    fields.list("distances", solution.distances);
    if (fields.is_asked("classes", input_.is_markov, "markov")) {
        fields.derived("classes", [&] { return class_names(solution); });
    }
}

io::AnswerTable PeriodsTask::tabulate(const Solution& solution) const {
    using Use = io::AnswerColumn::Use;
    auto table = io::AnswerTable::by_vertex(
        graph(), {{"period", io::cells_of(solution.periods), Use::answer},
                  {"phase", io::cells_of(solution.phases)},
                  {"component", io::cells_of(solution.components)}});
    if (input_.is_markov) {
        table.add_text("class", io::cells_of(class_names(solution)), Use::extra);
    }
    return table;
}

io::Verdict PeriodsTask::judge_listing(const io::Source& answer) const {
    Solution right = proved(problem_);
    const io::AnswerTable table = tabulate(right);
    const io::Listing given = listing(answer, table);
    // The components may be numbered in more than one way, so the checker judges those given.
    const std::vector<std::int64_t> numbers = given.whole_numbers("component");
    std::ranges::transform(numbers, right.components.begin(), [](std::int64_t number) {
        return number < 0 || number > none ? none : static_cast<Vertex>(number);
    });
    given.require_match();
    if (const auto flaw = numbers.empty() ? std::nullopt : check(problem_, right)) {
        throw io::WrongAnswer("by the column 'component', " + flaw->message);
    }
    return matched();
}

PlainCopy PeriodsTask::as_plain() const {
    // This binds every member, so that a new one does not compile until it is dealt with.
    const auto& [graph, durations] = problem_;
    return {{graph, durations}};
}

}  // namespace potentia::task
