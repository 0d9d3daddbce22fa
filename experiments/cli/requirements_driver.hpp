#pragma once

#include <cli/input_flags.hpp>
#include <potentia/io/requirements_read.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/variants.hpp>

#include <iosfwd>

namespace potentia::cli {

/// What the commands `requirements` and `verify requirements` know of their problem.
class RequirementsDriver {
public:
    using Input = io::Input<requirements::Problem>;
    using Solution = requirements::Solution;

    static constexpr std::string_view name = "requirements";
    static const std::string_view description;
    static const std::string_view examples;

    static auto variants() { return requirements::variants(); }
    /// Floating point must agree to six digits. Throws UnsupportedError where it cannot.
    static std::optional<Vertex> first_difference(const Solution& a, const Solution& b);

    /// Declares the options that shape the problem; read() applies them.
    void declare(CommandLine& line);
    Input read(const std::string& path) const;

    /// What the user must know beside the answer.
    void remark(std::ostream& out, const Input& input, const Solution& solution) const;
    void print_stats(std::ostream& out, const Solution& solution) const;

private:
    /// These throw UsageError, before any file is read.
    io::Quantities quantities() const;
    void refuse_misuse(const std::string& path) const;

    void set_demand(Input& input, const io::ReadOptions& options) const;

    InputFlags input_;
    std::vector<std::string> demands_;
    std::string demand_file_;
    std::string stock_file_;
    std::string prices_file_;
    std::vector<std::string> stop_at_;
    std::string where_used_;
    std::string quantities_;
    bool whole_batches_ = false;
    bool allow_cycles_ = false;
};

}  // namespace potentia::cli
