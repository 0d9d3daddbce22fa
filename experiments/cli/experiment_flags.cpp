#include <cli/experiment_flags.hpp>

#include <harness/suite.hpp>
#include <potentia/graph/number.hpp>

#include <algorithm>

namespace potentia::cli {
namespace {

using harness::split;
using Flags = ExperimentFlags;

constexpr auto single_flags =
    std::to_array<std::pair<const char*, std::string Flags::*>>({{"--variants", &Flags::variants},
                                                                 {"--peers", &Flags::peers},
                                                                 {"--repeats", &Flags::repeats},
                                                                 {"--timeout", &Flags::timeout},
                                                                 {"--memory", &Flags::memory},
                                                                 {"--seeds", &Flags::seeds},
                                                                 {"--shuffle", &Flags::shuffle}});
constexpr auto repeatable_flags = std::to_array<std::pair<const char*, Arguments Flags::*>>(
    {{"--peer", &Flags::own_peers}, {"--system-peer", &Flags::system_peers}});

/// One word, so that no value is taken for another flag.
std::string as_word(const Setting& setting) {
    return as_flag({setting.option}) + (setting.value.empty() ? "" : '=' + setting.value);
}

/// The command for one experiment, which needs no suite.
std::string command_for(const Flags& flags, const Arguments& operands, const std::string& folder) {
    Arguments words{"potentia", "compare"};
    for (const std::string& operand : operands) {
        words.push_back(operand.starts_with('-') ? "./" + operand : operand);
    }
    if (!folder.empty()) {
        words.push_back("--data=" + folder);
    }
    std::ranges::transform(flags.settings, std::back_inserter(words), as_word);
    for (const auto& [flag, member] : single_flags) {
        if (!(flags.*member).empty()) {
            words.insert(words.end(), {flag, flags.*member});
        }
    }
    for (const auto& [flag, member] : repeatable_flags) {
        for (const std::string& value : flags.*member) {
            words.insert(words.end(), {flag, value});
        }
    }
    return harness::join_words(words);
}

void add_options(harness::Experiment& experiment, const std::vector<task::Option>& options,
                 std::vector<Setting> settings, const std::filesystem::path& folder) {
    for (Setting& setting : settings) {
        const auto option = std::ranges::find(options, setting.option, &task::Option::name);
        if (option != options.end() && option->names_a_file()) {
            setting.value = folder / setting.value;
            if (!std::filesystem::is_regular_file(setting.value)) {
                throw UsageError(as_flag(setting) + ": there is no regular file of that name");
            }
            experiment.side_files.push_back(setting.value);
        }
        experiment.options.push_back(as_word(setting));
    }
}

std::vector<std::uint64_t> seeds_in(const std::string& option, const std::string& list) {
    std::vector<std::uint64_t> seeds;
    for (const std::string& item : split(list)) {
        seeds.push_back(whole_number(option, item, 0, UINT64_MAX));
    }
    return seeds;
}

double seconds_in(const std::string& text) {
    const std::optional<Number> seconds = Number::parse(text);
    if (!seconds || *seconds * 1000 < 1 || *seconds > 10'000'000) {
        throw UsageError("--timeout takes seconds, from 0.001 to 10000000, not '" + text + "'");
    }
    return seconds->to_double();
}

std::vector<harness::Solver> solvers_of(const ExperimentFlags& flags,
                                        const task::ProblemKind& problem,
                                        std::set<std::string>& left_out) {
    std::vector<std::string> peers =
        flags.peers.empty() || flags.peers == "none" ? Arguments() : split(flags.peers);
    peers.insert(peers.end(), flags.own_peers.begin(), flags.own_peers.end());
    std::vector<std::string> variants(problem.variants.size());
    std::ranges::transform(problem.variants, variants.begin(), &task::ProblemKind::Method::name);
    if (flags.variants == "none") {
        variants.clear();
    } else if (flags.variants.empty() && !(peers.empty() && flags.system_peers.empty())) {
        variants.resize(1);
    } else if (!flags.variants.empty() && flags.variants != "all") {
        variants = split(flags.variants);
    }

    std::vector<harness::Solver> solvers;
    solvers.reserve(variants.size() + peers.size());
    for (const std::string& entry : variants) {
        solvers.push_back(harness::find_variant(problem, entry));
    }
    for (const std::string& entry : peers) {
        const bool optional = entry.ends_with('?') && entry.find('=') == std::string::npos;
        try {
            std::ranges::move(
                harness::find_peers(std::string(problem.name),
                                    entry.substr(0, entry.size() - (optional ? 1 : 0))),
                std::back_inserter(solvers));
        } catch (const harness::MissingPeer& missing) {
            if (!optional) {
                throw;
            }
            left_out.insert(missing.what());
        }
    }
    for (const std::string& entry : flags.system_peers) {
        solvers.push_back(harness::own_peer(entry, true));
    }
    std::set<std::string> names;
    for (const harness::Solver& solver : solvers) {
        if (!names.insert(solver.name).second) {
            throw UsageError("two solvers are called '" + solver.name + "'; name each once");
        }
    }
    if (solvers.empty()) {
        throw UsageError("there is no solver to run; give --variants or --peers");
    }
    return solvers;
}

}  // namespace

void ExperimentFlags::declare(CommandLine& line, const Arguments& arguments) {
    line.option("variants", "A,B", variants,
                "ours, each NAME or NAME:threads=N; or all, or none (default: all, but with "
                "peers only the first)");
    line.option("peers", "A,B", peers, "from the list below; NAME? is left out if it is not built");
    line.option("peer", "NAME=COMMAND", own_peers,
                "a solver of yours: plain input on standard input, plain answer on standard "
                "output; repeatable");
    line.option("system-peer", "NAME=COMMAND", system_peers,
                "the same, for one that also reads a pipeline, or rank's minlens and constraints, "
                "as a system of differences");
    line.option("repeats", "N", repeats,
                "runs of each solver on each dataset (default 3, and up to 21 of short ones)");
    line.option("timeout", "SECONDS", timeout, "for each run (default 60)");
    line.option("memory", "MB", memory, "resident MiB for each run (default 8192)");
    line.option("seeds", "S,T", seeds, "one graph of each family and size for each (default 1)");
    line.option("shuffle", "S,T", shuffle, "shuffle each file's vertices and arcs by these seeds");
    line.options(problems, arguments, settings);
}

void ExperimentFlags::override_with(const ExperimentFlags& other) {
    for (const auto& [flag, member] : single_flags) {
        if (!(other.*member).empty()) {
            this->*member = other.*member;
        }
    }
    for (const auto& [flag, member] : repeatable_flags) {
        std::ranges::copy(other.*member, std::back_inserter(this->*member));
    }
}

harness::Experiment ExperimentFlags::experiment(const Arguments& operands,
                                                const std::filesystem::path& folder,
                                                std::set<std::string>& left_out) const {
    harness::Experiment experiment{.problem = operands.front(),
                                   .command = command_for(*this, operands, folder)};
    const task::ProblemKind& kind = task::find_problem(experiment.problem, problems);
    add_options(experiment, kind.options, settings, folder);
    experiment.solvers = solvers_of(*this, kind, left_out);
    if (!repeats.empty()) {
        experiment.repeats = whole_number("--repeats", repeats, 1, 100'000);
    }
    if (!timeout.empty()) {
        experiment.limits.seconds = seconds_in(timeout);
    }
    if (!memory.empty()) {
        experiment.limits.megabytes = whole_number("--memory", memory, 1, 100'000'000);
    }
    harness::DatasetOptions options{.folder = folder, .has_options = !settings.empty()};
    if (!seeds.empty()) {
        options.seeds = seeds_in("--seeds", seeds);
    }
    if (!shuffle.empty()) {
        options.shuffles = seeds_in("--shuffle", shuffle);
    }
    for (auto word = operands.begin() + 1; word != operands.end(); ++word) {
        const auto found = harness::find_datasets(kind, *word, options);
        experiment.datasets.insert(experiment.datasets.end(), found.begin(), found.end());
    }
    return experiment;
}

}  // namespace potentia::cli
