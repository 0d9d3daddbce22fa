#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace potentia::test {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// A new folder, removed with the object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(const std::string& name) const { return folder_ / name; }
    /// Gives the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path folder_;
};

std::string contents(const std::string& path);

inline bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

struct Outcome {
    /// The exit status, or 128 plus the signal that ended the program.
    int status = 0;
    std::string out;
    std::string err;
};

/// The path of the program under test.
std::string program();

/// Runs `command`, whose first word is found on PATH, with `input` as its standard input.
Outcome execute(const Words& command, const std::string& input = "");

/// Runs the program under test.
Outcome run(Words arguments, const std::string& input = "");

/// Asserts that the run ended with `status`, printed no answer, and that its message has `part`.
void check_refused(const Outcome& outcome, int status, const std::string& part);

}  // namespace potentia::test
