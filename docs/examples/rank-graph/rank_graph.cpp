// Places the operations of a circuit in pipeline stages so that it needs the fewest register bits.

#include <potentia/rank/solve.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <iostream>
#include <string>

struct Operation {
    std::string name;
};

struct Wire {
    int bits;
};

using Circuit = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Operation, Wire>;

int main() try {
    Circuit circuit;
    const auto load = add_vertex({"load"}, circuit);
    const auto multiply = add_vertex({"multiply"}, circuit);
    const auto add = add_vertex({"add"}, circuit);
    const auto parity = add_vertex({"parity"}, circuit);
    const auto store = add_vertex({"store"}, circuit);
    add_edge(load, multiply, {32}, circuit);
    add_edge(multiply, add, {64}, circuit);
    add_edge(add, store, {64}, circuit);
    add_edge(load, parity, {32}, circuit);
    add_edge(parity, store, {1}, circuit);

    const auto bits = get(&Wire::bits, circuit);
    const auto solution = potentia::rank::solve(circuit, bits);
    if (const auto flaw = potentia::rank::check(circuit, bits, solution)) {
        std::cerr << flaw->message << '\n';
        return 1;
    }
    for (const auto operation : boost::make_iterator_range(vertices(circuit))) {
        std::cout << circuit[operation].name << ' ' << solution.ranks[operation] << '\n';
    }
    std::cout << "register bits " << solution.objective << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
