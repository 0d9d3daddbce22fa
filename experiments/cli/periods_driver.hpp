#pragma once

#include <cli/input_flags.hpp>
#include <potentia/io/read.hpp>
#include <potentia/periods/check.hpp>
#include <potentia/periods/variants.hpp>

#include <iosfwd>

namespace potentia::cli {

/// What the commands `periods` and `verify periods` know of their problem.
class PeriodsDriver {
public:
    using Input = io::Input<periods::Problem>;
    using Solution = periods::Solution;

    static constexpr std::string_view name = "periods";
    static const std::string_view description;
    static const std::string_view examples;

    static auto variants() { return periods::variants(); }
    static std::optional<Vertex> first_difference(const Solution& a, const Solution& b);

    /// Declares the options that shape the problem; read() applies them.
    void declare(CommandLine& line);
    Input read(const std::string& path) const;

    /// What the user must know beside the answer.
    void remark(std::ostream& out, const Input& input, const Solution& solution) const;
    void print_stats(std::ostream& out, const Solution& solution) const;

private:
    InputFlags input_;
};

}  // namespace potentia::cli
