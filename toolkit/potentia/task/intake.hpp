#pragma once

#include <potentia/task/path.hpp>

namespace potentia::task {

/// A side file that the request names, and how to read it.
struct SidePath {
    std::string path;
    io::ReadOptions options;
};

/// A problem's options, each with the variable that takes its value; and then a request's files.
/// The options that say how to read a file come first, for every problem.
class Intake {
public:
    using Store = std::function<void(const std::string&)>;

    explicit Intake(const ProblemKind& kind);
    Intake(const Intake&) = delete;
    Intake& operator=(const Intake&) = delete;

    /// Each declares an option. What it gives may be amended until the next is declared.
    /// `store` is given each value, and throws RequestError for one that will not do.
    Option& add(Option option, Store store);
    Option& flag(bool& target, std::string_view name, std::string help);
    Option& text(std::string& target, Option option);
    Option& text(std::vector<std::string>& target, Option option);
    Option& side_file(std::vector<SidePath>& target, std::string_view name, const Side& side,
                      std::string help);

    template <std::integral Whole>
    Option& whole(std::optional<Whole>& target, Option option, std::uint64_t least,
                  std::uint64_t most) {
        const Message name = named(option.name);
        return add(std::move(option), [=, &target](const std::string& value) {
            target = static_cast<Whole>(whole_number(name, value, least, most));
        });
    }

    template <class Target>
    Option& choice(
        Target& target, std::string_view name,
        const std::vector<std::pair<std::string_view, std::type_identity_t<Target>>>& choices,
        std::string help) {
        std::vector<std::string_view> words(choices.size());
        std::ranges::transform(choices, words.begin(), [](auto& it) { return it.first; });
        return choose(name, words, std::move(help),
                      [&target, choices](std::size_t at) { target = choices[at].second; });
    }

    const std::vector<Option>& options() const { return options_; }

    /// Stores the request's values, and reads no file. It must outlive this. Throws RequestError.
    void take(const Request& request);

    /// After take(). What reads a file throws InputError.
    const Request& request() const { return *request_; }
    /// For the graph's own file.
    const io::ReadOptions& reading() const { return reading_; }
    io::Source input() const { return open(request_->input); }
    io::Source open(const std::string& path) const;
    /// The input in any format, with the number of that role on each arc, or else 1.
    io::Input<generate::Instance> arcs(std::string_view role) const;

    Task::Style style;

private:
    static Message named(std::string_view option);
    Option& choose(std::string_view name, const std::vector<std::string_view>& words,
                   std::string help, std::function<void(std::size_t)> store);
    void require_fit(const Setting& setting) const;
    void add_columns(std::string_view list);
    std::string role_in(const Side& side, const std::string& choice) const;
    io::ReadOptions side_options(const Side& side) const;
    void keep_own_choices();

    const ProblemKind& kind_;
    std::vector<Option> options_;
    std::vector<Store> stores_;
    const Request* request_ = nullptr;
    io::ReadOptions reading_;
    std::vector<std::string> sheets_;
    std::string encoding_;
};

}  // namespace potentia::task
