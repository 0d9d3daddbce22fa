#include <potentia/periods/classes.hpp>

namespace potentia::periods {

std::string_view name_of(StateClass state_class) {
    return state_class == StateClass::transient   ? "transient"
           : state_class == StateClass::recurrent ? "recurrent"
                                                  : "absorbing";
}

std::vector<StateClass> classify(const Problem& problem, const Solution& solution) {
    const std::vector<Vertex>& components = solution.components;
    std::vector<StateClass> by_component(components.size(), StateClass::absorbing);
    for (const auto [from, to] : problem.graph.arcs) {
        StateClass& known = by_component[components[from]];
        if (components[from] != components[to]) {
            known = StateClass::transient;
        } else if (from != to && known == StateClass::absorbing) {
            known = StateClass::recurrent;
        }
    }
    std::vector<StateClass> classes;
    classes.reserve(components.size());
    for (const Vertex component : components) {
        classes.push_back(by_component[component]);
    }
    return classes;
}

}  // namespace potentia::periods
