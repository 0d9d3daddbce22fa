// Chooses among the other methods, by counts of the system's shape.

#include <potentia/difference/detail/methods.hpp>
#include <potentia/difference/detail/steps.hpp>

namespace potentia::difference::detail {

Solution automatic(const System& system, const Options& options) {
    // A pivot is cheap while subtrees are small. On the generated families the simplex method alone
    // stays ahead up to between 2,000 and 20,000 vertices, unless the presolve dissolves the
    // system, as it may one with few rows.
    const bool is_small = system.size() < 10'000;
    if (is_small && (system.size() < 1'000 || system.row_count() >= 2 * system.size())) {
        return simplex(system, options);
    }
    Reduction reduction = presolve(system);
    const bool has_shrunk = 2 * reduction.core.size() <= system.size();
    if (is_small && !has_shrunk) {
        return simplex(system, options);
    }
    if (const std::optional<Line> line = has_shrunk ? std::nullopt : lay_out(system)) {
        reduction = {};
        Solution state = solve_stretches(system, *line, options);
        run_simplex(system, options, state);
        lower_to_least(system.rows, state);
        return state;
    }
    return solve_in_phases(system, reduction, options, Patience::while_quick);
}

Solution run_auto(const Problem& problem, std::span<const Number> some_flow,
                  const Options& options) {
    System system = make_system(problem);
    system.some_flow = some_flow;
    return priced(system, automatic(system, options));
}

}  // namespace potentia::difference::detail
