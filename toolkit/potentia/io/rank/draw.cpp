#include <potentia/io/drawing/canvas.hpp>
#include <potentia/io/rank/answer.hpp>

#include <algorithm>
#include <charconv>
#include <map>

namespace potentia::io::detail {
namespace {

/// dot puts a hidden vertex wherever an arc passes a rank.
constexpr rank::Rank most_svg_span = 50'000;

/// dot keeps a minlen in 16 bits, and doubles it to make room for labels.
constexpr rank::Rank widest_gap = 30'000;

struct Layer {
    std::vector<Agnode_t*> nodes;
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

/// Leaves dot no choice but `ranks`, with the greatest on top. `arcs` are the ends of the edges.
///
/// Each rank becomes a rank=same set. Between one set and the next there is an edge, invisible if
/// need be, that has weight and whose minlen is their distance, and no edge that binds runs upward.
/// So the sets are in order, every step beyond that distance costs, and none is needed.
void fix_layers(DotGraph& dot, const std::vector<Ends>& arcs,
                const std::vector<rank::Rank>& ranks) {
    neutralise(dot);
    std::map<rank::Rank, Layer, std::greater<>> layers;
    for (Vertex vertex = 0; vertex < ranks.size(); ++vertex) {
        layers[ranks[vertex]].nodes.push_back(dot.nodes()[vertex]);
    }
    for (const auto& [rank, layer] : layers) {
        dot.add_set("", "rank=same", layer.nodes);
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
            throw LimitError(
                say("two neighbouring ranks are {} apart, and dot draws at most {}; use {}", gap,
                    widest_gap, to("csv")));
        }
        if (!upper->second.is_tied) {
            tie(dot, upper->second.nodes.front(), lower->second.nodes.front(), gap);
        }
    }
}

}  // namespace

std::string draw(OutputFormat format, const Input<rank::Problem>& input,
                 const rank::Solution& solution) {
    const rank::Problem& problem = input.problem;
    DotGraph dot = canvas(format, problem.graph, input.origin, "TB");
    // dot's weights are small integers. Others would upset it, and the ranks are settled anyway.
    const bool has_weights = std::ranges::all_of(problem.weights, [](const Number& weight) {
        return weight.is_integer() && weight <= 1000;
    });
    std::vector<Ends> as_written = problem.graph.arcs;
    for (const ArcIndex arc : input.reversed) {
        std::swap(as_written[arc].from, as_written[arc].to);
    }
    Number span;
    for (ArcIndex arc = 0; arc < as_written.size(); ++arc) {
        const auto [from, to] = as_written[arc];
        span += std::abs(solution.ranks[from] - solution.ranks[to]);
        if (input.origin.dot) {
            continue;
        }
        Agedge_t* edge = dot.add_edge(dot.nodes()[from], dot.nodes()[to]);
        if (has_weights && problem.weights[arc] != 1) {
            set_attribute(edge, "weight", problem.weights[arc].str());
        }
        if (problem.minlen(arc) != 1) {
            set_attribute(edge, "minlen", std::to_string(problem.minlen(arc)));
        }
        if (std::ranges::binary_search(input.reversed, arc)) {
            set_attribute(edge, "style", "dashed");
        }
    }
    if (format == OutputFormat::svg && span > most_svg_span) {
        throw LimitError(say("the arcs span {} ranks in all, and {} draws at most {}; use {} or {}",
                             span, to("svg"), most_svg_span, to("dot"), to("csv")));
    }
    fix_layers(dot, as_written, solution.ranks);
    return finish(format, dot);
}

}  // namespace potentia::io::detail
