#pragma once

#include <potentia/graph/digraph.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/filter_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <utility>

namespace potentia::detail {

struct CsrArc {
    /// The arc's position in the list that the graph was built from.
    ArcIndex index = 0;

    CsrArc() = default;
    CsrArc(ArcIndex position) : index(position) {}
};

/// The compact BGL graph on which BGL's own searches run.
using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, CsrArc,
                                               boost::no_property, Vertex, ArcIndex>;

/// Of the arcs that `counts`. Each vertex keeps its own in their order in `arcs`.
template <class Counts>
Csr make_csr(Vertex vertex_count, const std::vector<Ends>& arcs, Counts counts) {
    using Index = boost::counting_iterator<ArcIndex>;
    const Index end(static_cast<ArcIndex>(arcs.size()));
    const auto first = boost::make_filter_iterator(std::ref(counts), Index(0), end);
    const auto last = boost::make_filter_iterator(std::ref(counts), end, end);
    const auto as_pair = [&](ArcIndex arc) { return std::pair(arcs[arc].from, arcs[arc].to); };
    return {boost::edges_are_unsorted_multi_pass, boost::make_transform_iterator(first, as_pair),
            boost::make_transform_iterator(last, as_pair), first, vertex_count};
}

/// For a loop that knows its next vertices: asks for the memory that holds this one's arcs.
inline void fetch_arcs(const Csr& graph, Vertex vertex) {
    if (const auto [first, last] = out_edges(vertex, graph); first != last) {
        __builtin_prefetch(&graph[*first]);
    }
}

}  // namespace potentia::detail
