#include <harness/solver.hpp>

#include <harness/dataset.hpp>
#include <harness/digest.hpp>
#include <harness/suite.hpp>
#include <potentia/task/task.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace potentia::harness {
namespace {

namespace fs = std::filesystem;

struct ShippedPeer {
    std::string_view name;
    std::string_view problem;
    /// The program is potentia-peer-PROGRAM, beside ours.
    const char* program;
    const char* argument;
    const char* package;
    const char* summary;
};

constexpr auto shipped_peers = std::to_array<ShippedPeer>({
    {"lemon-simplex", "rank", "lemon", "simplex", "liblemon-dev", "LEMON's network simplex"},
    {"lemon-scaling", "rank", "lemon", "scaling", "liblemon-dev", "LEMON's cost scaling"},
    {"graphviz", "rank", "graphviz", "rank", "libgraphviz-dev", "the network simplex of dot"},
    {"textbook", "requirements", "textbook", "requirements", "libboost-dev", "iostream and BGL"},
    {"textbook", "periods", "textbook", "periods", "libboost-dev", "iostream and BGL"},
});

const std::string& own_build() {
    static const std::string build = digest_file(this_program);
    return build;
}

/// Covers the program and any script or other file that the command names.
std::string build_of(const std::string& command) {
    const std::vector<std::string> words = split_words(command).words;
    std::string parts = command;
    for (const std::string& word : words) {
        parts += digest_file(word);
    }
    if (const char* path = std::getenv("PATH"); path != nullptr && !words.empty()) {
        for (const std::string& folder : split(path, ':')) {
            if (const std::string hash = digest_file(fs::path(folder) / words[0]); !hash.empty()) {
                return digest(parts + hash);
            }
        }
    }
    return digest(parts);
}

}  // namespace

Solver find_variant(const std::string& problem, const std::string& entry) {
    const std::size_t colon = entry.find(':');
    const std::string name = entry.substr(0, colon);
    if (name.empty()) {
        throw Error("a variant in the list has no name");
    }
    Solver solver{.name = entry,
                  .command = {this_program, problem, "--variant", name, "--stats"},
                  .proves = task::find_problem(problem).variant(name).exact,
                  .build = own_build()};
    if (colon != std::string::npos) {
        constexpr std::string_view setting = ":threads=";
        const std::string count = entry.substr(std::min(colon + setting.size(), entry.size()));
        if (entry.compare(colon, setting.size(), setting) != 0 || count.empty() ||
            count.find_first_not_of("0123456789") != std::string::npos) {
            throw Error("'" + entry + "' must read " + name + " or " + name + ":threads=N");
        }
        solver.command.insert(solver.command.end(), {"--threads", count});
    }
    return solver;
}

Solver find_peer(const std::string& problem, const std::string& entry) {
    if (const std::size_t equals = entry.find('='); equals != std::string::npos) {
        const std::string command = entry.substr(equals + 1);
        if (equals == 0 || command.empty()) {
            throw Error("a peer of your own reads NAME=COMMAND, not '" + entry + "'");
        }
        return {.name = entry.substr(0, equals),
                .command = {"/bin/sh", "-c", command},
                .peer = true,
                .build = build_of(command)};
    }
    std::string known;
    for (const ShippedPeer& peer : shipped_peers) {
        if (peer.problem != problem) {
            continue;
        }
        known += std::string(peer.name) + ", ";
        if (peer.name == entry) {
            const fs::path program = fs::read_symlink(this_program).parent_path() /
                                     (std::string("potentia-peer-") + peer.program);
            if (!fs::exists(program)) {
                throw MissingPeer("the peer " + entry + " is not built; install " + peer.package +
                                  " and build again");
            }
            return {.name = entry,
                    .command = {program, peer.argument},
                    .peer = true,
                    .build = digest_file(program)};
        }
    }
    throw Error(problem + " has no peer '" + entry + "'; give " + known + "or NAME=COMMAND");
}

std::string describe_peers() {
    std::string text;
    for (const ShippedPeer& peer : shipped_peers) {
        text += fmt::format("  {:16}{}: {} ({})\n", peer.name, peer.problem, peer.summary,
                            peer.package);
    }
    return text;
}

}  // namespace potentia::harness
