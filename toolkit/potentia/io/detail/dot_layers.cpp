#include <potentia/io/detail/dot_layers.hpp>

#include <potentia/io/detail/words.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

/// dot keeps a minlen in 16 bits, and doubles it to make room for labels.
constexpr rank::Rank widest_gap = 30'000;

struct Layer {
    Agraph_t* set = nullptr;
    Agnode_t* first = nullptr;
    /// An edge holds it at the right distance above the next.
    bool is_tied = false;
};

/// As dot reads a number: the digits that it begins with.
std::int64_t whole_part(std::string_view text, std::int64_t otherwise) {
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return text.empty() ? otherwise : value;
}

/// Takes out what would make dot rank in some other way.
void neutralise(DotGraph& dot) {
    for (const char* name : {"layout", "phase", "nslimit1"}) {
        clear_attribute(dot.root(), name);
    }
    const std::vector<Agraph_t*> subgraphs = dot.subgraphs();
    if (std::ranges::none_of(subgraphs, is_cluster) && attribute(dot.root(), "newrank").empty()) {
        return;
    }
    // Only dot's newer method lets a set reach across clusters. It reads the other ranks, and
    // those of clusters, in its own way.
    set_attribute(dot.root(), "newrank", "true");
    clear_attribute(dot.root(), "rank");
    for (Agraph_t* subgraph : subgraphs) {
        clear_attribute(subgraph, "compact");
        if (is_cluster(subgraph) || attribute(subgraph, "rank") != "same") {
            clear_attribute(subgraph, "rank");
        }
    }
}

void tie(DotGraph& dot, Agnode_t* upper, Agnode_t* lower, rank::Rank gap) {
    // In a strict graph a second edge would be the first one again.
    Agedge_t* edge =
        agisstrict(dot.root()) != 0 ? agedge(dot.root(), upper, lower, nullptr, 0) : nullptr;
    if (edge == nullptr) {
        edge = dot.add_edge(upper, lower);
        set_attribute(edge, "style", "invis");
        clear_attribute(edge, "label");
    }
    clear_attribute(edge, "constraint");
    set_attribute(edge, "weight", "1");
    set_attribute(edge, "minlen", std::to_string(gap));
}

}  // namespace

void fix_layers(DotGraph& dot, const std::vector<Ends>& arcs,
                const std::vector<rank::Rank>& ranks) {
    neutralise(dot);
    std::map<rank::Rank, Layer, std::greater<>> layers;
    for (const rank::Rank rank : ranks) {
        layers[rank];
    }
    for (auto& [rank, layer] : layers) {
        layer.set = agsubg(dot.root(), nullptr, 1);
        set_attribute(layer.set, "rank", "same");
    }
    for (Vertex vertex = 0; vertex < ranks.size(); ++vertex) {
        Layer& layer = layers[ranks[vertex]];
        agsubnode(layer.set, dot.nodes()[vertex], 1);
        layer.first = layer.first == nullptr ? dot.nodes()[vertex] : layer.first;
    }
    for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
        Agedge_t* edge = dot.edges()[arc];
        const rank::Rank span = ranks[arcs[arc].from] - ranks[arcs[arc].to];
        const rank::Rank minlen = whole_part(attribute(edge, "minlen"), 1);
        const std::string_view constraint = attribute(edge, "constraint");
        if (span == 0 || (!constraint.empty() && !is_true(constraint))) {
            continue;
        }
        const auto upper = layers.find(ranks[arcs[arc].from]);
        if (span < std::max<rank::Rank>(minlen, 1)) {
            set_attribute(edge, "constraint", "false");
        } else if (span == minlen && std::next(upper)->first == ranks[arcs[arc].to] &&
                   whole_part(attribute(edge, "weight"), 1) > 0) {
            upper->second.is_tied = true;
        }
    }
    for (auto upper = layers.begin(), lower = std::next(upper); lower != layers.end();
         upper = lower++) {
        const rank::Rank gap = upper->first - lower->first;
        if (gap > widest_gap) {
            throw LimitError("two neighbouring ranks are " + std::to_string(gap) +
                             " apart, and dot draws at most " + std::to_string(widest_gap) +
                             "; use --to csv");
        }
        if (!upper->second.is_tied) {
            tie(dot, upper->second.first, lower->second.first, gap);
        }
    }
}

}  // namespace potentia::io::detail
