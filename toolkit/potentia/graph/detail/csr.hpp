#pragma once

#include <potentia/graph/digraph.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/counting_iterator.hpp>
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

enum class Direction { forward, reversed };

/// Each vertex keeps its arcs in their order in `arcs`.
inline Csr make_csr(Vertex vertex_count, const std::vector<Ends>& arcs, Direction direction) {
    const auto as_pair = [direction](const Ends& arc) {
        return direction == Direction::forward ? std::pair(arc.from, arc.to)
                                               : std::pair(arc.to, arc.from);
    };
    return {boost::edges_are_unsorted_multi_pass,
            boost::make_transform_iterator(arcs.begin(), as_pair),
            boost::make_transform_iterator(arcs.end(), as_pair),
            boost::counting_iterator<ArcIndex>(0), vertex_count};
}

}  // namespace potentia::detail
