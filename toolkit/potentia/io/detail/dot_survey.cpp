#include <potentia/io/detail/dot_survey.hpp>

#include <potentia/io/detail/unicode.hpp>
#include <potentia/io/detail/words.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace potentia::io::detail {
namespace {

constexpr std::size_t deepest_nesting = 100;
/// The stack of Graphviz's parser holds a little more.
constexpr std::size_t longest_chain = 2'000;
/// Each new name makes libcgraph copy the values of every object.
constexpr std::size_t most_attribute_names = 250;
/// Each piece makes it copy all those before.
constexpr std::size_t most_joined_strings = 1'000;
/// Its lexer goes over a token again for each block that it reads.
constexpr std::size_t longest_token = 100'000;

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

/// Splits as Graphviz's lexer does.
class Tokens {
public:
    Tokens(const Source& source, Origin& origin) : text_(source.text), origin_(origin) {}

    /// A name, an arrow or one other character. Empty at the end.
    std::string_view next() {
        while (skip_gap()) {
        }
        token_line_ = at_ < text_.size() ? line_ : token_line_;
        return advance(token_length(text_.substr(at_)));
    }

    std::size_t offset() const { return at_; }
    std::size_t line() const { return token_line_; }

    [[noreturn]] void fail(const std::string& message) const {
        throw InputError(origin_.file, token_line_, message);
    }

private:
    std::string_view advance(std::size_t length) {
        const std::string_view passed = text_.substr(at_, length);
        for (std::size_t start = 0, end = 0; start + longest_token < passed.size();
             start = end + 1) {
            end = std::min(passed.find('\n', start), passed.size());
            if (end - start > longest_token) {
                token_line_ = line_;
                fail("a string or a comment has a line longer than the limit of " +
                     std::to_string(longest_token) + " bytes for DOT");
            }
        }
        at_ += passed.size();
        line_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
        if (passed.find('\0') != std::string_view::npos) {
            fail("there is a NUL byte; if the text is UTF-16, give --encoding utf-16le");
        }
        return passed;
    }

    bool skip_gap() {
        const std::string_view rest = text_.substr(at_);
        if (rest.starts_with("/*")) {
            token_line_ = line_;
            advance(closed(rest.find("*/", 2), "comment") + 2);
        } else if (rest.starts_with("//") || rest.starts_with('#')) {
            advance(rest.find('\n'));
        } else {
            return !advance(rest.find_first_not_of(" \t\r\n")).empty();
        }
        return true;
    }

    std::size_t closed(std::size_t end, const std::string& what) const {
        if (end == std::string_view::npos) {
            fail("a " + what + " opens here and is not closed; is the file cut short?");
        }
        return end;
    }

    std::size_t token_length(std::string_view rest) {
        if (rest.empty() || rest.starts_with("->") || rest.starts_with("--")) {
            return 2;
        }
        std::size_t end = 1;
        if (rest.front() == '"') {
            while (rest[end = closed(rest.find_first_of("\"\\", end), "string")] != '"') {
                end += 2;
            }
            return end + 1;
        }
        if (rest.front() == '<') {
            for (std::size_t depth = 1; depth > 0; ++end) {
                end = closed(rest.find_first_of("<>", end), "label in < >");
                depth = rest[end] == '<' ? depth + 1 : depth - 1;
            }
            return end;
        }
        const auto run = [&](auto belongs) {
            while (end < rest.size() && belongs(rest[end])) {
                ++end;
            }
        };
        if (is_letter(rest.front())) {
            run([](char c) { return is_letter(c) || is_digit(c); });
        } else if (is_digit(rest.front()) || rest.front() == '.' || rest.front() == '-') {
            run(is_digit);
            if (rest.front() != '.' && rest.substr(end).starts_with('.')) {
                ++end;
                run(is_digit);
            }
            warn_if_split(rest, end);
        }
        return end;
    }

    void warn_if_split(std::string_view rest, std::size_t end) {
        if (end < rest.size() && (is_letter(rest[end]) || rest[end] == '.') &&
            !std::exchange(has_split_, true)) {
            origin_.warn(
                line_, "DOT splits " + excerpt(rest.substr(0, rest.find_first_of(" \t\r\n;,]}"))) +
                           " after " + excerpt(rest.substr(0, end)) + "; put it in quotes");
        }
    }

    std::string_view text_;
    Origin& origin_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::size_t token_line_ = 1;
    bool has_split_ = false;
};

class Surveyor {
public:
    Surveyor(const Source& source, Origin& origin) : tokens_(source, origin), origin_(origin) {}

    DotSurvey survey() && {
        while (survey_.end == 0) {
            const std::string_view token = tokens_.next();
            if (token.empty()) {
                tokens_.fail(scopes_.size() > 1
                                 ? "the file ends before the closing }; is it cut short?"
                                 : "there is no graph, such as digraph { a -> b }");
            }
            take(token);
            before_last_ = std::exchange(last_, token);
        }
        std::string_view next = tokens_.next();
        next = next == ";" ? tokens_.next() : next;
        if (const std::string word = lower_case(next);
            word == "digraph" || word == "graph" || word == "strict") {
            origin_.warn(tokens_.line(), "only the file's first graph is read");
        } else if (!next.empty()) {
            tokens_.fail(excerpt(next) + " follows the end of the graph; is there a } too many?");
        }
        return std::move(survey_);
    }

private:
    /// One pair of braces. The counts of vertices are upper bounds.
    struct Scope {
        std::string_view name = {};
        std::uint64_t vertices = 0;
        /// Of the lists of vertices on the two sides of the last arrow.
        std::uint64_t tails = 0;
        std::uint64_t heads = 0;
        std::size_t chain = 0;
    };

    static std::string_view unquoted(std::string_view name) {
        return name.starts_with('"') || name.starts_with('<') ? name.substr(1, name.size() - 2)
                                                              : name;
    }

    void limit(std::uint64_t count, std::uint64_t most, const char* what) const {
        if (count > most) {
            tokens_.fail(std::string(what) + " than the limit of " + std::to_string(most) +
                         " for DOT");
        }
    }

    void take(std::string_view token) {
        if (token == "{") {
            open_scope();
        } else if (token == "}") {
            close_scope();
        } else if (token == "->" || token == "--") {
            survey_.arrows.push_back({tokens_.offset(), tokens_.line()});
            scopes_.back().tails = std::exchange(scopes_.back().heads, 0);
            limit(++scopes_.back().chain, longest_chain, "one statement chains more arrows");
        } else if (token == "=") {
            attribute_names_.insert(unquoted(last_));
            limit(attribute_names_.size(), most_attribute_names, "there are more attribute names");
        } else if (token == "+") {
            limit(++joined_, most_joined_strings, "+ joins more strings");
        } else if (token == "[" || token == "]") {
            in_brackets_ = token == "[";
        } else if (token != "," && token != ";" && token != ":" && last_ != "+") {
            joined_ = 0;
            if (!in_brackets_ && last_ != ":" && last_ != "=" && !is_subgraph(last_)) {
                add_vertices(1, last_ == "," || last_ == "->" || last_ == "--");
            }
        }
    }

    static bool is_subgraph(std::string_view word) {
        return word.size() == 8 && lower_case(word) == "subgraph";
    }

    void open_scope() {
        const bool is_named = is_subgraph(before_last_) && last_ != "{";
        // The word "subgraph" has been taken as the start of this list already.
        if (last_ != "->" && last_ != "--" && !is_subgraph(last_) && !is_named) {
            begin_statement(scopes_.back());
        }
        scopes_.push_back({is_named ? unquoted(last_) : ""});
        limit(scopes_.size() - 1, deepest_nesting, "braces nest deeper");
    }

    static void begin_statement(Scope& scope) { scope = {scope.name, scope.vertices}; }

    void add_vertices(std::uint64_t count, bool goes_on) {
        Scope& scope = scopes_.back();
        if (!goes_on) {
            begin_statement(scope);
        }
        scope.vertices += count;
        scope.heads += count;
        arcs_ += scope.tails * count;
        limit(arcs_, most_dot_arcs, "the lists of vertices make more arcs");
    }

    void close_scope() {
        if (scopes_.size() == 1) {
            tokens_.fail("a } comes before any {");
        }
        Scope closed = scopes_.back();
        scopes_.pop_back();
        if (scopes_.size() == 1) {
            survey_.end = tokens_.offset();
            return;
        }
        if (!closed.name.empty()) {
            // A subgraph that is opened again still has its vertices.
            std::uint64_t& total = named_sizes_[closed.name];
            closed.vertices = total =
                std::min<std::uint64_t>(total + closed.vertices, tokens_.offset());
        }
        add_vertices(closed.vertices, true);
    }

    Tokens tokens_;
    Origin& origin_;
    DotSurvey survey_;
    std::string_view last_;
    std::string_view before_last_;
    std::vector<Scope> scopes_{Scope{}};
    std::map<std::string_view, std::uint64_t> named_sizes_;
    std::set<std::string_view> attribute_names_;
    std::uint64_t arcs_ = 0;
    std::size_t joined_ = 0;
    bool in_brackets_ = false;
};

}  // namespace

DotSurvey survey_dot(const Source& source, Origin& origin) {
    return Surveyor(source, origin).survey();
}

}  // namespace potentia::io::detail
