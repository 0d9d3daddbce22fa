#include <potentia/graph/detail/strong_components.hpp>

#include <potentia/graph/detail/csr.hpp>

#include <boost/graph/strong_components.hpp>

namespace potentia::detail {

std::vector<Vertex> strong_components(Vertex vertex_count, const std::vector<Ends>& arcs) {
    const Csr graph = make_csr(vertex_count, arcs, Direction::forward);
    std::vector<Vertex> components(vertex_count);
    const Vertex count = boost::strong_components(
        graph,
        boost::make_iterator_property_map(components.begin(), get(boost::vertex_index, graph)));
    // Tarjan's algorithm finishes a component after all those that it leads to.
    for (Vertex& component : components) {
        component = count - 1 - component;
    }
    return components;
}

}  // namespace potentia::detail
