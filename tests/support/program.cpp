#include <support/program.hpp>

#include <boost/test/unit_test.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace potentia::test {

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "potentia-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch folder");
    }
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string contents(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string program() {
    const char* path = std::getenv("POTENTIA_PROGRAM");
    return path != nullptr ? path : "dist/bin/potentia";
}

Outcome execute(const std::vector<std::string>& command, const std::string& input) {
    const Scratch scratch;
    const std::string in = scratch.write("in", input);
    const std::string out = scratch.write("out", "");
    const std::string err = scratch.write("err", "");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err.c_str(), O_WRONLY, 0);

    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words.front(), &files, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child) {
        throw std::runtime_error("cannot run " + command.front());
    }
    Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(out),
                    contents(err)};
    // A sanitizer exits with status 1, which a test of bad input would take for a refusal.
    BOOST_TEST((!contains(outcome.err, "Sanitizer") && !contains(outcome.err, "runtime error:")),
               outcome.err);
    return outcome;
}

Outcome run(std::vector<std::string> arguments, const std::string& input) {
    // A program that hangs fails its test; it does not stop the suite.
    arguments.insert(arguments.begin(), {"timeout", "300", program()});
    return execute(arguments, input);
}

void check_refused(const Outcome& outcome, int status, const std::string& part) {
    BOOST_TEST_CONTEXT("expecting '" << part << "' in: " << outcome.err) {
        BOOST_TEST(outcome.status == status);
        BOOST_TEST(outcome.out == "");
        BOOST_TEST(contains(outcome.err, part));
    }
}

}  // namespace potentia::test
