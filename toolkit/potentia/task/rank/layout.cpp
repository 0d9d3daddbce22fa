#include <potentia/task/rank/layout.hpp>

#include <potentia/io/formats/dot/graph.hpp>
#include <potentia/io/text/words.hpp>

#include <set>
#include <unordered_map>

namespace potentia::io::detail {
namespace {

class RankSetReader {
public:
    RankSetReader(const DotGraph& dot, TableBuilder& table) : dot_(dot), table_(table) {}

    /// dot looks no further inside a subgraph that has a rank.
    std::vector<rank::Group> read() {
        using enum rank::Group::Place;
        const std::map<std::string_view, rank::Group::Place> places{{"same", anywhere},
                                                                    {"min", top},
                                                                    {"source", top_alone},
                                                                    {"max", bottom},
                                                                    {"sink", bottom_alone}};
        std::vector<rank::Group> sets;
        std::set<Agraph_t*> in_sets;
        std::set<Agraph_t*> in_clusters;
        for (Agraph_t* subgraph : dot_.subgraphs()) {
            const std::string_view kind = attribute(subgraph, "rank");
            const bool is_in_cluster = in_clusters.contains(agparent(subgraph));
            if (is_in_cluster || is_cluster(subgraph)) {
                in_clusters.insert(subgraph);
            }
            if (in_sets.contains(agparent(subgraph))) {
                in_sets.insert(subgraph);
            } else if (!kind.empty() && !places.contains(kind)) {
                warn_once("rank=" + excerpt(kind) +
                          " is not honoured; it must be same, min, max, source or sink");
            } else if (!kind.empty() && is_cluster(subgraph)) {
                warn_once("the rank of a cluster itself is not honoured; put { rank=" +
                          std::string(kind) + "; ... } inside it");
            } else if (!kind.empty()) {
                in_sets.insert(subgraph);
                sets.push_back(
                    group_of(subgraph, kind, is_in_cluster ? anywhere : places.at(kind)));
                if (is_in_cluster && kind != "same") {
                    warn_once("inside a cluster, rank=" + std::string(kind) +
                              " is honoured only as rank=same");
                }
            }
        }
        std::erase_if(sets, [](const rank::Group& set) { return set.members.empty(); });
        return sets;
    }

private:
    rank::Group group_of(Agraph_t* subgraph, std::string_view kind, rank::Group::Place place) {
        constexpr std::size_t most_shown = 4;
        for (auto next = static_cast<Vertex>(vertices_.size()); next < dot_.nodes().size();
             ++next) {
            vertices_[dot_.nodes()[next]] = next;
        }
        rank::Group group{"the group {rank=" + std::string(kind), {}, place};
        for (Agnode_t* node = agfstnode(subgraph); node != nullptr;
             node = agnxtnode(subgraph, node)) {
            group.members.push_back(vertices_[node]);
            if (group.members.size() <= most_shown) {
                group.name += "; " + table_.graph().name(group.members.back());
            }
        }
        group.name += group.members.size() > most_shown ? "; ...}" : "}";
        return group;
    }

    void warn_once(const std::string& message) { table_.warn_once(message, message); }

    const DotGraph& dot_;
    TableBuilder& table_;
    /// Filled for the first set, since most graphs have none.
    std::unordered_map<Agnode_t*, Vertex> vertices_;
};

}  // namespace

DotLayout read_dot_layout(const DotGraph& dot, TableBuilder& table) {
    DotLayout layout{RankSetReader(dot, table).read(), {}};
    const std::string_view balance = attribute(dot.root(), "TBbalance");
    if (!balance.empty() && balance != "min" && balance != "max") {
        table.warn("TBbalance=" + excerpt(balance) + " is not honoured; it must be min or max");
    }
    layout.align = balance == "min" ? rank::Align::top : rank::Align::bottom;
    for (Agedge_t* edge : dot.edges()) {
        const std::string_view constraint = attribute(edge, "constraint");
        layout.unconstrained.push_back(!constraint.empty() && !is_true(constraint));
    }
    return layout;
}

}  // namespace potentia::io::detail
