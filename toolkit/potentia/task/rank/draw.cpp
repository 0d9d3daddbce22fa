#include <potentia/io/drawing/canvas.hpp>
#include <potentia/task/rank/answer.hpp>

#include <algorithm>
#include <charconv>
#include <map>

namespace potentia::task {
namespace {

using namespace io::detail;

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
        // As if inherited; else each would be written with an empty value of its own.
        set_attribute(subgraph, "newrank", "true");
        clear_attribute(subgraph, "compact");
        if (is_cluster(subgraph) || attribute(subgraph, "rank") != "same") {
            clear_attribute(subgraph, "rank");
        }
    }
}

/// Leaves dot no choice but `ranks`, with the greatest on top. `arcs` are the ends of the edges.
/// The layers are numbered down from any `top`.
///
/// Each rank becomes a rank=same set, with one more node that shows its number. Those nodes form a
/// chain of invisible edges whose minlens are their distances, and no edge that binds runs upward.
/// So the sets are in order, every step beyond that distance costs, and none is needed.
void fix_layers(DotGraph& dot, const std::vector<Ends>& arcs, const std::vector<rank::Rank>& ranks,
                std::optional<rank::Rank> top) {
    neutralise(dot);
    for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
        Agedge_t* edge = dot.edges()[arc];
        const rank::Rank span = ranks[arcs[arc].from] - ranks[arcs[arc].to];
        if (span != 0 && span < std::max<rank::Rank>(whole_part(attribute(edge, "minlen"), 1), 1)) {
            set_attribute(edge, "constraint", "false");
        }
    }
    std::map<rank::Rank, std::vector<Agnode_t*>, std::greater<>> layers;
    for (Vertex vertex = 0; vertex < ranks.size(); ++vertex) {
        layers[ranks[vertex]].push_back(dot.nodes()[vertex]);
    }
    std::pair<rank::Rank, Agnode_t*> above{0, nullptr};
    for (auto& [rank, nodes] : layers) {
        const std::string number = std::to_string(top ? *top - rank : rank);
        Agnode_t* mark = nodes.emplace_back(dot.add_node("layer " + number));
        for (const auto& [name, value] : {std::pair{"label", number.c_str()},
                                          {"shape", "plain"},
                                          {"style", "solid"},
                                          {"fontcolor", "#888888"}}) {
            set_attribute(mark, name, value);
        }
        dot.add_set("", "rank=same", nodes);
        const auto [upper_rank, upper] = std::exchange(above, {rank, mark});
        if (upper == nullptr) {
            continue;
        }
        if (upper_rank - rank > widest_gap) {
            throw LimitError(
                say("two neighbouring ranks are {} apart, and dot draws at most {}; use {}",
                    upper_rank - rank, widest_gap, to("csv")));
        }
        Agedge_t* edge = dot.add_edge(upper, mark);
        clear_attribute(edge, "label");
        clear_attribute(edge, "constraint");
        set_attribute(edge, "style", "invis");
        set_attribute(edge, "weight", "1");
        set_attribute(edge, "minlen", std::to_string(upper_rank - rank));
    }
}

}  // namespace

void RankTask::draw(std::ostream& out, io::OutputFormat format, const Solution& solution) const {
    DotGraph dot = canvas(format, problem_.graph, input_.origin, "TB");
    // dot's weights are small integers. Others would upset it, and the ranks are settled anyway.
    const bool has_weights = std::ranges::all_of(problem_.weights, [](const Number& weight) {
        return weight.is_integer() && weight <= 1000;
    });
    std::vector<Ends> as_written = problem_.graph.arcs;
    for (const ArcIndex arc : input_.reversed) {
        std::swap(as_written[arc].from, as_written[arc].to);
    }
    Number span;
    for (ArcIndex arc = 0; arc < as_written.size(); ++arc) {
        const auto [from, to] = as_written[arc];
        span += std::abs(solution.ranks[from] - solution.ranks[to]);
        if (input_.origin.dot) {
            continue;
        }
        Agedge_t* edge = dot.add_edge(dot.nodes()[from], dot.nodes()[to]);
        if (has_weights && problem_.weights[arc] != 1) {
            set_attribute(edge, "weight", problem_.weights[arc].str());
        }
        if (problem_.minlen(arc) != 1) {
            set_attribute(edge, "minlen", std::to_string(problem_.minlen(arc)));
        }
    }
    for (const ArcIndex arc : input_.reversed) {
        const std::string style(attribute(dot.edges()[arc], "style"));
        set_attribute(dot.edges()[arc], "style",
                      style.find("invis") == std::string::npos ? "dashed" : style);
        set_attribute(dot.edges()[arc], "color", "#c0392b");
    }
    require_short_arcs(format, span);
    fix_layers(dot, as_written, solution.ranks,
               input_.counts_from_top() ? std::optional(solution.height()) : std::nullopt);
    out << io::detail::finish(format, dot);
}

}  // namespace potentia::task
