#pragma once

#include <array>
#include <bitset>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace potentia::io::detail {

/// Whether a header or a cell has the words of `pattern`, in any order and letter case. Words end
/// at punctuation, at digits and where dueDate has its capital, and % is a word. Some abbreviations
/// and foreign words count as their English. In the pattern:
///
///     a|b   either phrase        a b   both terms        a/b   either word
///     a*    a word that begins so        !a   no such word        =a   all the words, joined
///     a>b   b is one of the three words after a
bool has_words(std::string_view text, std::string_view pattern);

/// As has_words() sees them.
std::vector<std::string> words_of(std::string_view text);

/// Some word of it counts as other words.
bool is_foreign(std::string_view text);

/// Tells quickly that a text has none of many patterns.
class WordSieve {
public:
    /// The pattern must outlive this.
    void add(std::string_view pattern);
    /// False only if has_words() is false for each.
    bool may_match(std::string_view text) const;

private:
    bool has(std::string_view word) const;

    std::unordered_set<std::string_view> words_;
    /// By their first letter.
    std::array<std::vector<std::string_view>, 256> stems_;
    /// Those of the words and stems, so that most other words take no lookup.
    std::bitset<1024> openings_;
    bool takes_all_ = false;
};

/// Empty, or what people put for that: a dash, n/a or NULL.
bool is_blank(std::string_view cell);

/// What people put for the same as above.
bool is_ditto(std::string_view cell);

namespace words {
inline constexpr const char* yes = "=1/y/yes/true/t/x/on/checked/ja/j/oui/si/sí/wahr/vrai/✓/✔/☑/✅";
inline constexpr const char* no =
    "=0/n/no/false/f/off/none/unchecked/nein/non/falsch/faux/✗/✘/☐/❌";
inline constexpr const char* percent = "%/percent/percentage/pct";
}  // namespace words

}  // namespace potentia::io::detail
