#pragma once

// A run of `requirements` on files that the test spells out.

#include <support/program.hpp>

#include <cli/commands.hpp>

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <ranges>
#include <variant>

namespace potentia::test {

struct File {
    std::string name;
    std::string text;
};

inline File csv(const std::string& text) {
    return {"", text};
}

class Job {
public:
    using Arguments = std::vector<std::variant<std::string, File>>;

    explicit Job(const Arguments& arguments) { add(arguments); }

    /// Asserts that it is refused with the advice to give `more`, or as `advice` spells that. Then
    /// gives it.
    Job& advises(const Arguments& more, std::string advice = "") {
        if (advice.empty()) {
            advice = cli::as_flag(
                {std::get<std::string>(more[0]).substr(2), std::get<std::string>(more[1])});
        }
        check_refused(run(words_), 1, advice);
        add(more);
        return *this;
    }

    /// The same for advice to mend a file or an argument: the last one that has `old` gets
    /// `better`.
    Job& mends(const std::string& advice, const std::string& old, const std::string& better) {
        check_refused(run(words_), 1, advice);
        for (std::string& word : words_ | std::views::reverse) {
            const bool is_file = std::filesystem::exists(word);
            std::string text = is_file ? contents(word) : word;
            if (const std::size_t at = text.find(old); at != std::string::npos) {
                text.replace(at, old.size(), better);
                word =
                    is_file ? scratch_.write(std::filesystem::path(word).filename(), text) : text;
                return *this;
            }
        }
        BOOST_FAIL("nothing has " + old);
        return *this;
    }

    /// Each is "bolt=8" for what is bought, or else the beginning of a row. Gives standard error.
    std::string gives(const Words& expected) const {
        const Outcome outcome = run(words_);
        BOOST_TEST_INFO_SCOPE(contents(words_[1]) << outcome.out << outcome.err);
        BOOST_TEST(outcome.status == 0);
        BOOST_TEST(!contains(outcome.err, "warning"));
        for (const std::string& one : expected) {
            if (const std::size_t equals = one.find('='); equals != std::string::npos) {
                BOOST_TEST(one.substr(0, equals + 1) + bought(outcome.out, one.substr(0, equals)) ==
                           one);
            } else {
                BOOST_TEST(contains(outcome.out, '\n' + one), one);
            }
        }
        return outcome.err;
    }

    void quietly_gives(const Words& expected) const { BOOST_TEST(gives(expected) == ""); }

private:
    static std::string bought(const std::string& plan, const std::string& item) {
        std::size_t at = plan.find('\n' + item + ',');
        if (at == std::string::npos) {
            return "0";
        }
        for (int column = 0; column < 4; ++column) {
            at = plan.find(',', at) + 1;
        }
        return plan.substr(at, plan.find_first_of(",\n", at) - at);
    }

    void add(const Arguments& arguments) {
        for (const auto& argument : arguments) {
            const File* file = std::get_if<File>(&argument);
            words_.push_back(file == nullptr
                                 ? std::get<std::string>(argument)
                                 : scratch_.write(file->name.empty()
                                                      ? "f" + std::to_string(words_.size()) + ".csv"
                                                      : file->name,
                                                  file->text));
        }
    }

    Scratch scratch_;
    Words words_{"requirements"};
};

inline Job job(const Job::Arguments& arguments) {
    return Job(arguments);
}

}  // namespace potentia::test
