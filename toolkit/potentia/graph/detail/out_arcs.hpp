#pragma once

#include <potentia/graph/detail/buckets.hpp>
#include <potentia/graph/digraph.hpp>

#include <boost/graph/properties.hpp>
#include <boost/iterator/counting_iterator.hpp>

namespace potentia::detail {

struct Step {
    Vertex head;
    ArcIndex arc;
};

/// The steps out of each vertex, as a BGL IncidenceGraph and VertexListGraph for BGL's own
/// searches. It is laid out as BGL's compressed_sparse_row_graph is, but lets a loop fetch its
/// memory ahead.
struct OutArcs : Buckets<Step> {
    using vertex_descriptor = Vertex;
    /// A position in items().
    using edge_descriptor = ArcIndex;
    using vertex_iterator = boost::counting_iterator<Vertex>;
    using out_edge_iterator = vertex_iterator;
    using vertices_size_type = Vertex;
    using degree_size_type = ArcIndex;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    struct traversal_category : boost::incidence_graph_tag, boost::vertex_list_graph_tag {};
    using Range = std::pair<vertex_iterator, vertex_iterator>;

    OutArcs() = default;

    /// Of the arcs that `counts`. Each vertex keeps its own in their order in `arcs`.
    template <class Counts>
    OutArcs(Vertex vertex_count, const std::vector<Ends>& arcs, Counts counts)
        : Buckets(vertex_count, [&](auto put) {
              ArcIndex arc = 0;
              for (const auto [from, to] : arcs) {
                  if (counts(arc++)) {
                      put(from, {to, arc - 1});
                  }
              }
          }) {}
    OutArcs(Vertex vertex_count, const std::vector<Ends>& arcs)
        : OutArcs(vertex_count, arcs, [](ArcIndex) { return true; }) {}

    static Vertex null_vertex() { return none; }
    friend Vertex num_vertices(const OutArcs& g) { return g.key_count(); }
    friend Range vertices(const OutArcs& g) { return {0, g.key_count()}; }
    /// A search that enters a vertex will soon enter its heads.
    friend Range out_edges(Vertex v, const OutArcs& g) {
        for (const Step step : g[v]) {
            g.prefetch_items(step.head);
        }
        return {g.first(v), g.first(v + 1)};
    }
    friend ArcIndex out_degree(Vertex v, const OutArcs& g) { return g.first(v + 1) - g.first(v); }
    friend Vertex target(ArcIndex step, const OutArcs& g) { return g.items()[step].head; }
    friend Vertex source(ArcIndex step, const OutArcs& g) { return g.key_of(step); }
};

/// For BGL's parameter vertex_index_map.
inline constexpr boost::typed_identity_property_map<Vertex> own_number;

}  // namespace potentia::detail
