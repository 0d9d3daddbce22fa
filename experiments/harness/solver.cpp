#include <harness/solver.hpp>

#include <harness/dataset.hpp>
#include <harness/digest.hpp>
#include <potentia/periods/variants.hpp>
#include <potentia/rank/variants.hpp>
#include <potentia/requirements/variants.hpp>

#include <boost/program_options/parsers.hpp>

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

struct Row {
    std::string name;
    bool exact;
};

template <class Table>
std::vector<Row> rows(const Table& table) {
    std::vector<Row> result;
    result.reserve(table.size());
    for (const auto& row : table) {
        result.push_back({std::string(row.name), row.exact});
    }
    return result;
}

std::vector<Row> variants_of(const std::string& problem) {
    if (problem == "requirements") {
        return rows(requirements::variants());
    }
    if (problem == "rank") {
        return rows(rank::variants());
    }
    if (problem == "periods") {
        return rows(periods::variants());
    }
    throw Error("the problem must be requirements, rank or periods, not '" + problem + "'");
}

const std::string& own_build() {
    static const std::string build = digest_file(this_program);
    return build;
}

/// Covers the program and any script or other file that the command names.
std::string build_of(const std::string& command) {
    std::vector<std::string> words;
    try {
        words = boost::program_options::split_unix(command, " \t\n", "'\"", "");
    } catch (const std::runtime_error&) {
        throw Error("cannot make out the words of the command '" + command + "'");
    }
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

std::vector<std::string> variant_names(const std::string& problem) {
    std::vector<std::string> names;
    for (const Row& row : variants_of(problem)) {
        names.push_back(row.name);
    }
    return names;
}

Solver find_variant(const std::string& problem, const std::string& entry) {
    const std::size_t colon = entry.find(':');
    const std::string name = entry.substr(0, colon);
    const std::vector<Row> table = variants_of(problem);
    const auto row = std::ranges::find(table, name, &Row::name);
    if (row == table.end()) {
        std::string known;
        for (const Row& other : table) {
            known += (known.empty() ? "" : ", ") + other.name;
        }
        throw Error(problem + " has no variant '" + name + "'; it has " + known);
    }
    Solver solver{.name = entry,
                  .command = {this_program, problem, "--variant", name, "--stats"},
                  .proves = row->exact,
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
        text += "  " + std::string(peer.name) + std::string(16 - peer.name.size(), ' ') +
                std::string(peer.problem) + ": " + peer.summary + " (" + peer.package + ")\n";
    }
    return text;
}

}  // namespace potentia::harness
