#pragma once

#include <potentia/graph/variant.hpp>
#include <potentia/pipeline/problem.hpp>

namespace potentia::pipeline {

/// Arcs, in walking order.
using Path = std::vector<ArcIndex>;

struct Solution {
    /// The answer, by vertex.
    std::vector<Stage> stages = {};
    Stage stage_count = 1;
    Number clock = 0;
    /// In bits.
    Number registers = 0;

    /// Paths that are longer than the clock, so that a register must cut each.
    std::vector<Path> paths = {};
    /// A dual flow whose value is `registers`. It runs on the arcs; on the rows of rank's shared
    /// objective; on a bound for each input, each output, each vertex with no arcs in and each with
    /// none out; and on the paths, in that order.
    std::vector<Number> flows = {};
    /// If the goal is a clock alone, a path that fits no fewer stages. If it is stages alone, one
    /// that fits them at no shorter clock. It may be empty where one stage or one vertex proves
    /// that.
    Path critical_path = {};

    std::string variant = {};
    std::vector<Counter> counters = {};
};

/// The register bits that one stage per vertex takes.
Number count_registers(const Problem& problem, const std::vector<Stage>& stages);

}  // namespace potentia::pipeline
