#pragma once

// The one table of arcs that stands between the formats and the problems.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/io/detail/roles.hpp>
#include <potentia/io/origin.hpp>
#include <potentia/io/source.hpp>
#include <potentia/rank/problem.hpp>

#include <optional>
#include <vector>

namespace potentia::io::detail {

/// What a problem wants of a file.
struct Schema {
    Role from;
    Role to;
    /// The number on each arc. Only CSV can require it; elsewhere an absent value is 1.
    Role value;
    /// Further numbers that an arc may have.
    std::vector<Role> extras = {};
    /// In a plain triple, the value stands between the ends, not after them.
    bool value_in_middle = false;
    /// An undirected edge is an arc each way, not an error.
    bool takes_edges = false;
    /// DOT's rank and constraint attributes mean something.
    bool takes_rank_sets = false;
};

/// Numbers of which some may be absent.
using Column = std::vector<std::optional<Number>>;

/// What every reader gives.
struct Table {
    Digraph graph;
    std::vector<Number> values;
    /// For each of the schema's extras: by arc, or empty if no arc has it.
    std::vector<Column> extras;
    Origin origin;
    /// If the schema takes them: DOT's subgraphs with a rank, and by arc its constraint=false.
    std::vector<rank::Group> rank_sets = {};
    std::vector<bool> unconstrained = {};
};

inline InputFormat format_of(const Source& source, const ReadOptions& options) {
    return options.format.value_or(input_format_of(source.name));
}

/// Throws InputError.
Table read_table(const Source& source, const Schema& schema, const ReadOptions& options);

}  // namespace potentia::io::detail
