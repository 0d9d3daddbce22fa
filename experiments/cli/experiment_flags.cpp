#include <cli/experiment_flags.hpp>

#include <potentia/graph/number.hpp>

#include <limits>

namespace potentia::cli {
namespace {

using harness::split;

std::vector<std::uint64_t> seeds_in(const std::string& option, const std::string& list) {
    std::vector<std::uint64_t> seeds;
    for (const std::string& item : split(list)) {
        seeds.push_back(whole_number(option, item, 0, std::numeric_limits<std::uint64_t>::max()));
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

std::vector<harness::Solver> solvers_of(const ExperimentFlags& flags, const std::string& problem,
                                        std::set<std::string>& left_out) {
    std::vector<std::string> peers =
        flags.peers.empty() || flags.peers == "none" ? Arguments() : split(flags.peers);
    peers.insert(peers.end(), flags.own_peers.begin(), flags.own_peers.end());
    std::vector<std::string> variants;
    for (const auto& row : task::find_problem(problem).variants) {
        variants.emplace_back(row.name);
    }
    if (flags.variants == "none") {
        variants.clear();
    } else if (flags.variants.empty() && !peers.empty()) {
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
            solvers.push_back(
                harness::find_peer(problem, entry.substr(0, entry.size() - (optional ? 1 : 0))));
        } catch (const harness::MissingPeer& missing) {
            if (!optional) {
                throw;
            }
            left_out.insert(missing.what());
        }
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

void ExperimentFlags::declare(CommandLine& line) {
    line.option("variants", "A,B", variants,
                "ours, each NAME or NAME:threads=N; or all, or none (default: all, but with "
                "peers only the first)");
    line.option("peers", "A,B", peers, "from the list below; NAME? is left out if it is not built");
    line.option("peer", "NAME=COMMAND", own_peers,
                "a solver of yours: plain input on standard input, plain answer on standard "
                "output; repeatable");
    line.option("repeats", "N", repeats, "runs of each solver on each dataset (default 3)");
    line.option("timeout", "SECONDS", timeout, "for each run (default 60)");
    line.option("memory", "MB", memory, "resident MiB for each run (default 8192)");
    line.option("seeds", "S,T", seeds, "one graph of each family and size for each (default 1)");
    line.option("shuffle", "S,T", shuffle, "shuffle each file's vertices and arcs by these seeds");
}

void ExperimentFlags::override_with(const ExperimentFlags& other) {
    using Flags = ExperimentFlags;
    for (const auto option : {&Flags::variants, &Flags::peers, &Flags::repeats, &Flags::timeout,
                              &Flags::memory, &Flags::seeds, &Flags::shuffle}) {
        if (!(other.*option).empty()) {
            this->*option = other.*option;
        }
    }
    own_peers.insert(own_peers.end(), other.own_peers.begin(), other.own_peers.end());
}

harness::Experiment ExperimentFlags::experiment(const Arguments& operands,
                                                const std::filesystem::path& folder,
                                                std::set<std::string>& left_out) const {
    harness::Experiment experiment{.problem = operands.front()};
    experiment.solvers = solvers_of(*this, experiment.problem, left_out);
    if (!repeats.empty()) {
        experiment.repeats = whole_number("--repeats", repeats, 1, 100'000);
    }
    if (!timeout.empty()) {
        experiment.limits.seconds = seconds_in(timeout);
    }
    if (!memory.empty()) {
        experiment.limits.megabytes = whole_number("--memory", memory, 1, 100'000'000);
    }
    harness::DatasetOptions options{.folder = folder};
    if (!seeds.empty()) {
        options.seeds = seeds_in("--seeds", seeds);
    }
    if (!shuffle.empty()) {
        options.shuffles = seeds_in("--shuffle", shuffle);
    }
    for (auto word = operands.begin() + 1; word != operands.end(); ++word) {
        const auto found = harness::find_datasets(experiment.problem, *word, options);
        experiment.datasets.insert(experiment.datasets.end(), found.begin(), found.end());
    }
    return experiment;
}

}  // namespace potentia::cli
