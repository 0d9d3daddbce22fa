#pragma once

#include <potentia/io/origin.hpp>
#include <potentia/io/read_options.hpp>
#include <potentia/io/source.hpp>
#include <potentia/periods/problem.hpp>
#include <potentia/pipeline/problem.hpp>
#include <potentia/rank/problem.hpp>
#include <potentia/rank/ranges.hpp>
#include <potentia/requirements/problem.hpp>

namespace potentia::io {

/// A problem as read from a file.
template <class Problem>
struct Input {
    Problem problem;
    Origin origin;
};

template <>
struct Input<rank::Problem> {
    rank::Problem problem;
    Origin origin;
    /// The arcs that run the other way in the problem than in the file, in rising order.
    std::vector<ArcIndex> reversed = {};
    /// Answers count from the top: they give rank::Solution::height() - a.
    bool top_down = false;
    /// To pass verify(), an answer must give the highest ranks too.
    bool has_ranges = false;
    /// What DOT's TBbalance asks for; see rank::align().
    rank::Align align = rank::Align::bottom;
    /// After break_cycles(), the arcs that it turned. verify() then lets an answer turn others.
    std::optional<std::vector<ArcIndex>> broken = {};

    /// An answer counts as the bounds do, if those count from the top.
    bool counts_from_top() const { return top_down || problem.bounds_from_top; }
};

namespace detail {
struct Circuit;
}

template <>
struct Input<pipeline::Problem> {
    /// It has no goal yet.
    pipeline::Problem problem;
    Origin origin;
    /// The gates of AIGER, BLIF or bench input, so that they can be written back.
    std::shared_ptr<const detail::Circuit> circuit = {};
};

/// For the Problem of requirements, rank, periods or pipeline. Throws InputError.
template <class Problem>
Input<Problem> read(const Source& source, const ReadOptions& options = {});

template <>
Input<requirements::Problem> read(const Source& source, const ReadOptions& options);
template <>
Input<rank::Problem> read(const Source& source, const ReadOptions& options);
template <>
Input<periods::Problem> read(const Source& source, const ReadOptions& options);
template <>
Input<pipeline::Problem> read(const Source& source, const ReadOptions& options);

/// Sets the delays that a table with the columns vertex,delay lists. Given the input's circuit, the
/// table may also name its dead logic, and give its wires 0. Throws InputError.
void add_delays(pipeline::Problem& problem, const Source& delays, const ReadOptions& options = {},
                const detail::Circuit* circuit = nullptr);

}  // namespace potentia::io
