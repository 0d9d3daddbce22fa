#include <potentia/task/task.hpp>

#include <potentia/graph/detail/say.hpp>

#include <array>

namespace potentia::task {

std::span<const ProblemKind> problems() {
    static const std::array table{requirements_kind(), rank_kind(), periods_kind(),
                                  pipeline_kind()};
    return table;
}

const ProblemKind& find_problem(std::string_view name, std::span<const ProblemKind> table) {
    const auto kind = std::ranges::find(table, name, &ProblemKind::name);
    if (kind == table.end()) {
        throw RequestError(say("the problem must be {} or {}, not '{}'",
                               listed(table.first(table.size() - 1), &ProblemKind::name),
                               table.back().name, name));
    }
    return *kind;
}

}  // namespace potentia::task
