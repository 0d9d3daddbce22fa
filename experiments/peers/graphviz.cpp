// Rank by the network simplex inside Graphviz's dot. It is called as dot calls it, once for each
// component, but without parsing DOT, balancing or any later phase of a layout.

#include "protocol.hpp"

#include <graphviz/graphviz_version.h>
#include <graphviz/gvc.h>
#include <sys/resource.h>

#include <boost/pending/disjoint_sets.hpp>

#include <limits>
#include <memory>

// libgvc exports this for its layout plugins, but installs no header for it.
extern "C" int rank(Agraph_t* graph, int balance, int most_iterations);

namespace potentia::peers {
namespace {

/// A node or an edge of dot's "fast graph", which lives outside cgraph's dictionaries.
struct Node {
    Agnode_t node{};
    Agnodeinfo_t info{};
    /// Each ends in a null.
    std::vector<Agedge_t*> in;
    std::vector<Agedge_t*> out;
};

struct Edge {
    Agedgepair_t pair{};
    Agedgeinfo_t info{};
};

void connect(Edge& edge, Node& tail, Node& head, int weight) {
    AGTYPE(&edge.pair.in) = AGINEDGE;
    AGTYPE(&edge.pair.out) = AGOUTEDGE;
    edge.pair.in.node = &tail.node;
    edge.pair.out.node = &head.node;
    edge.pair.out.base.data = &edge.info.hdr;
    edge.info.minlen = 1;
    edge.info.weight = weight;
    tail.out.push_back(&edge.pair.out);
    head.in.push_back(&edge.pair.out);
}

elist to_list(std::vector<Agedge_t*>& edges) {
    edges.push_back(nullptr);
    elist list{};
    list.list = edges.data();
    list.size = static_cast<decltype(list.size)>(edges.size() - 1);
    return list;
}

Ranks solve(const RankInput& input) {
    if (input.total_weight > std::numeric_limits<int>::max()) {
        throw std::runtime_error("the weights are too great for Graphviz's 32-bit cut values");
    }
    std::vector<Node> nodes(input.vertex_count);
    std::vector<Edge> edges(input.arcs.size());
    boost::disjoint_sets_with_storage<> components(nodes.size());
    for (std::size_t index = 0; index < edges.size(); ++index) {
        // Graphviz's ranks rise along an edge, and ours fall.
        const Arc& arc = input.arcs[index];
        connect(edges[index], nodes[arc.to], nodes[arc.from], static_cast<int>(arc.weight));
        components.union_set<std::size_t>(arc.from, arc.to);
    }
    std::vector<Agnode_t*> lists(nodes.size());
    for (std::size_t vertex = nodes.size(); vertex-- > 0;) {
        Node& node = nodes[vertex];
        node.node.base.data = &node.info.hdr;
        node.info.in = to_list(node.in);
        node.info.out = to_list(node.out);
        Agnode_t*& list = lists[components.find_set(vertex)];
        node.info.next = list;
        list = &node.node;
    }

    std::string name = "peer";
    std::string record = "Agraphinfo_t";
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(
        agopen(name.data(), Agdirected, nullptr), agclose);
    agbindrec(graph.get(), record.data(), sizeof(Agraphinfo_t), 1);
    for (Agnode_t* list : lists) {
        GD_nlist(graph.get()) = list;
        if (list != nullptr && ND_next(list) != nullptr &&
            rank(graph.get(), 0, std::numeric_limits<int>::max()) != 0) {
            throw std::runtime_error("Graphviz finds no ranking");
        }
    }
    Ranks ranks(nodes.size());
    std::transform(nodes.begin(), nodes.end(), ranks.begin(),
                   [](const Node& node) { return node.info.rank; });
    return ranks;
}

/// Graphviz recurses as deep as its spanning tree.
void allow_deep_recursion() {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

}  // namespace
}  // namespace potentia::peers

int main(int argc, char** argv) {
    using namespace potentia::peers;
    allow_deep_recursion();
    return run_peer(argc, argv, PACKAGE_VERSION,
                    [](const std::string& /*method*/) { answer_rank(solve); });
}
