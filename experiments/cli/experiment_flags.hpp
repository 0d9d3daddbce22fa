#pragma once

#include <cli/command_line.hpp>
#include <harness/compare.hpp>

#include <set>

namespace potentia::cli {

/// The options that shape one experiment, on the command line or in a suite.
struct ExperimentFlags {
    explicit ExperimentFlags(Problems table) : problems(table) {}

    Problems problems;
    std::string variants;
    std::string peers;
    std::vector<std::string> own_peers;
    std::vector<std::string> system_peers;
    std::string repeats;
    std::string timeout;
    std::string memory;
    std::string seeds;
    std::string shuffle;
    std::vector<Setting> settings;

    /// Declares too the options of the problem that `arguments` name, if they name one.
    void declare(CommandLine& line, const Arguments& arguments);

    /// Takes each option that `other` has.
    void override_with(const ExperimentFlags& other);

    /// `operands` are the problem and its datasets, which, like side files, are looked for from
    /// `folder`. Adds to `left_out` why each optional peer that is missing is. Throws UsageError or
    /// Error.
    harness::Experiment experiment(const Arguments& operands, const std::filesystem::path& folder,
                                   std::set<std::string>& left_out) const;
};

}  // namespace potentia::cli
