// Requirements and periods as a good programmer would first write them with the BGL: iostream,
// adjacency_list and 64-bit integers, with no certificate.

#include "protocol.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>
#include <boost/version.hpp>

#include <numeric>

namespace potentia::peers {
namespace {

struct Label {
    std::int64_t value = 0;
};

using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Label>;
using Vertex = Graph::vertex_descriptor;
using Answer = std::vector<std::int64_t>;

/// a + b * c
std::int64_t add_product(std::int64_t a, std::int64_t b, std::int64_t c) {
    std::int64_t result = 0;
    if (__builtin_mul_overflow(b, c, &result) || __builtin_add_overflow(a, result, &result)) {
        throw std::overflow_error("the answer needs more than this peer's 64 bits");
    }
    return result;
}

/// For a bill of materials, the edges lead from products to materials.
void read_edges(Graph& graph, std::size_t count, bool bill) {
    for (std::size_t edge = 0; edge < count; ++edge) {
        Vertex from = 0;
        Vertex to = 0;
        Label label;
        if (!(bill ? std::cin >> to >> label.value >> from
                   : std::cin >> from >> to >> label.value)) {
            throw std::runtime_error("this peer takes plain input with values that fit 64 bits");
        }
        add_edge(from - 1, to - 1, label, graph);
    }
}

Answer requirements(const Graph& graph) {
    std::vector<Vertex> order;
    boost::topological_sort(graph, std::back_inserter(order));
    std::reverse(order.begin(), order.end());
    Answer need(num_vertices(graph));
    need.back() = 1;
    for (const Vertex product : order) {
        for (const auto edge : boost::make_iterator_range(out_edges(product, graph))) {
            std::int64_t& material = need[target(edge, graph)];
            material = add_product(material, graph[edge].value, need[product]);
        }
        if (out_degree(product, graph) > 0) {
            need[product] = 0;
        }
    }
    need.pop_back();
    return need;
}

Answer periods(const Graph& graph) {
    constexpr std::int64_t unknown = -1;
    const std::size_t count = num_vertices(graph);
    std::vector<int> component(count);
    const auto component_map =
        boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph));
    Answer period(boost::strong_components(graph, component_map), unknown);
    Answer distance(count, unknown);
    Answer answer(count);
    std::vector<Vertex> queue;
    for (Vertex root = 0; root < count; ++root) {
        std::int64_t& divisor = period[component[root]];
        queue.clear();
        if (distance[root] == unknown) {
            distance[root] = 0;
            queue.push_back(root);
        }
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Vertex from = queue[next];
            for (const auto edge : boost::make_iterator_range(out_edges(from, graph))) {
                const Vertex to = target(edge, graph);
                if (component[to] != component[root]) {
                    continue;
                }
                const std::int64_t reach = add_product(distance[from], graph[edge].value, 1);
                if (distance[to] == unknown) {
                    distance[to] = reach;
                    queue.push_back(to);
                } else {
                    divisor = std::gcd(divisor == unknown ? 0 : divisor, reach - distance[to]);
                }
            }
        }
        answer[root] = divisor;
    }
    return answer;
}

void answer(const std::string& problem) {
    const bool bill = problem == "requirements";
    Stages stages;
    std::size_t vertex_count = 0;
    std::size_t edge_count = 0;
    if (!(std::cin >> vertex_count >> edge_count) || vertex_count == 0) {
        throw std::runtime_error("this peer takes plain input");
    }
    Graph graph(vertex_count);
    read_edges(graph, edge_count, bill);
    stages.finish("read_s");
    const Answer values = bill ? requirements(graph) : periods(graph);
    stages.finish("solve_s");
    for (const std::int64_t value : values) {
        std::cout << value << '\n';
    }
}

}  // namespace
}  // namespace potentia::peers

int main(int argc, char** argv) {
    return potentia::peers::run_peer(argc, argv, BOOST_LIB_VERSION, potentia::peers::answer);
}
