#pragma once

#include <cli/input_flags.hpp>
#include <potentia/io/read.hpp>
#include <potentia/rank/check.hpp>
#include <potentia/rank/variants.hpp>

#include <iosfwd>

namespace potentia::cli {

/// What the commands `rank` and `verify rank` know of their problem.
class RankDriver {
public:
    using Input = io::Input<rank::Problem>;
    using Solution = rank::Solution;

    static constexpr std::string_view name = "rank";
    static const std::string_view description;
    static const std::string_view examples;

    static auto variants() { return rank::variants(); }
    static std::optional<Vertex> first_difference(const Solution& a, const Solution& b);

    /// Declares the options that shape the problem; read() applies them.
    void declare(CommandLine& line);
    Input read(const std::string& path) const;

    /// Adds to a solution what the options ask for, before it is checked.
    void complete(const Input& input, Solution& solution) const;

    /// What the user must know beside the answer.
    void remark(std::ostream& out, const Input& input, const Solution& solution) const;
    void print_stats(std::ostream& out, const Solution& solution) const;

private:
    InputFlags input_;
    std::string pins_;
    std::string max_height_;
    bool break_cycles_ = false;
    bool top_down_ = false;
    bool ranges_ = false;
};

}  // namespace potentia::cli
