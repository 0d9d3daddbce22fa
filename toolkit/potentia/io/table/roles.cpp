#include <potentia/io/table/roles.hpp>

#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>
#include <array>

namespace potentia::io::detail {
namespace {

/// With what the header has in brackets.
std::string whole_key(std::string_view header) {
    std::string key = loose_form(header);
    std::erase_if(key, [](char c) {
        return static_cast<unsigned char>(c) < 0x80 && !is_digit(c) && (c < 'a' || c > 'z') &&
               c != '%';
    });
    return key;
}

/// Whether the key begins with `word`, and ends with it too unless the word ends in a star.
bool begins_as(std::string_view key, std::string_view word) {
    std::size_t at = 0;
    for (const char c : word) {
        if (c == '*') {
            return true;
        }
        if (c == ' ' || c == '_') {
            continue;
        }
        if (at == key.size() || key[at] != c) {
            return false;
        }
        ++at;
    }
    return at == key.size();
}

/// In English, if it is not: "Date de livraison" is "datedelivery", or else "deliverydate".
std::array<std::string, 2> english_keys(std::string_view header) {
    std::array<std::string, 2> keys;
    if (!is_foreign(header)) {
        return keys;
    }
    for (const std::string& word : words_of(header.substr(0, header.find_first_of("([")))) {
        if (!fits(word, "de|d|di|du|del|van")) {
            keys = {keys[0] + word, word + keys[1]};
        }
    }
    return keys;
}

class Matcher {
public:
    Matcher(std::span<const Role> roles, const std::vector<std::string>& headers,
            const ReadOptions& options)
        : roles_(roles), headers_(headers), match_{std::vector(roles.size(), no_column)} {
        for (const std::string& header : headers) {
            keys_.push_back(header_key(header));
            english_keys_.push_back(english_keys(header));
            const bool has_unit = header.find_first_of("([") != std::string::npos;
            whole_keys_.push_back(has_unit ? whole_key(header) : keys_.back());
            is_withheld_.push_back(is_ignored(header, options) ||
                                   std::ranges::any_of(options.columns, [&](auto& it) {
                                       return is_named(header, it.second);
                                   }));
        }
    }

    void pin(std::size_t role) { match_.columns[role] = role; }

    void take_chosen(std::size_t role, std::string_view chosen) {
        claim(role, [&](std::size_t at) {
            return (headers_[at].empty() ? std::to_string(at + 1) : headers_[at]) == chosen;
        });
        if (const std::string key = header_key(chosen); !has(role) && !key.empty()) {
            claim(role, [&](std::size_t at) { return keys_[at] == key; });
        }
    }

    void take_preferred(std::size_t role, const std::function<bool(std::size_t)>& has_only_words) {
        const Role& wanted = roles_[role];
        const auto claim_word = [&](std::string_view word) {
            if (!word.starts_with('~')) {
                claim(role, [&](std::size_t at) {
                    return !is_withheld_[at] && fits_exactly(wanted, at, word);
                });
            } else if (!has(role)) {
                claim(role, [&](std::size_t at) {
                    return !is_withheld_[at] && has_words(headers_[at], word.substr(1)) &&
                           !has_words(headers_[at], "not/non") && !is_for_another(role, at) &&
                           !(wanted.kind >= Role::Kind::digits && has_only_words &&
                             has_only_words(at));
                });
            }
        };
        if (std::ranges::none_of(wanted.synonyms,
                                 [&](auto word) { return fits(header_key(wanted.name), word); })) {
            claim_word(wanted.name);
        }
        std::ranges::for_each(wanted.synonyms, claim_word);
    }

    Match finish() && {
        std::erase_if(match_.rivals, [&](const Match::Rival& rival) {
            return is_taken(rival.column) || roles_[rival.role].kind == Role::Kind::hint;
        });
        return std::move(match_);
    }

private:
    bool has(std::size_t role) const { return match_.columns[role] != no_column; }
    bool is_taken(std::size_t column) const {
        return std::ranges::count(match_.columns, column) > 0;
    }

    bool fits_exactly(const Role& role, std::size_t at, std::string_view word) const {
        const auto fits_in_english = [&](const std::string& key) {
            return !key.empty() && fits(key, word);
        };
        return fits(whole_keys_[at], word) ||
               std::ranges::any_of(english_keys_[at], fits_in_english) ||
               (role.kind != Role::Kind::percentage && keys_[at].size() < whole_keys_[at].size() &&
                fits(keys_[at], word));
    }

    bool is_for_another(std::size_t role, std::size_t at) const {
        return std::ranges::any_of(roles_.subspan(role + 1), [&](const Role& other) {
            const auto fit = [&](std::string_view word) {
                return !word.starts_with('~') && fits_exactly(other, at, word);
            };
            return other.name != "-" &&
                   (fit(other.name) || std::ranges::any_of(other.synonyms, fit));
        });
    }

    template <class Fits>
    void claim(std::size_t role, Fits is_fit) {
        const bool is_preferred = !has(role);
        for (std::size_t at = 0; at < headers_.size(); ++at) {
            if (!is_fit(at) || is_taken(at)) {
                continue;
            }
            if (has(role)) {
                match_.rivals.push_back({role, at, is_preferred});
            } else {
                match_.columns[role] = at;
            }
        }
    }

    std::span<const Role> roles_;
    const std::vector<std::string>& headers_;
    std::vector<std::string> keys_;
    std::vector<std::string> whole_keys_;
    std::vector<std::array<std::string, 2>> english_keys_;
    /// The options give it another role, a meaning, or none.
    std::vector<bool> is_withheld_;
    Match match_;
};

}  // namespace

std::string header_key(std::string_view header) {
    const std::size_t unit = header.find_first_of("([");
    const bool stays = unit == 0 || header.find('%', unit) != std::string_view::npos;
    return whole_key(stays ? header : header.substr(0, unit));
}

bool fits(std::string_view key, std::string_view word) {
    for (std::size_t start = 0, end = 0; start <= word.size(); start = end + 1) {
        end = std::min(word.find('|', start), word.size());
        const bool floats = start < end && word[start] == '*';
        const std::string_view one = word.substr(0, end).substr(start + (floats ? 1 : 0));
        for (std::size_t skip = 0; skip <= (floats ? key.size() : 0); ++skip) {
            if (begins_as(key.substr(skip), one)) {
                return true;
            }
        }
    }
    return false;
}

bool header_fits(std::string_view header, std::string_view word) {
    return fits(header_key(header), word) || fits(whole_key(header), word);
}

bool is_named(std::string_view header, std::string_view name) {
    return !name.empty() &&
           (header == name || (!whole_key(name).empty() && whole_key(header) == whole_key(name)));
}

bool is_ignored(std::string_view header, const ReadOptions& options) {
    return std::ranges::any_of(options.ignore, [&](auto& it) { return is_named(header, it); });
}

std::string_view chosen_header(const Role& role, const ReadOptions& options) {
    for (const auto& [name, header] : options.columns) {
        if (fits(header_key(name), role.name)) {
            return header;
        }
    }
    return {};
}

void check_chosen_roles(std::span<const Role> roles, const ReadOptions& options,
                        const std::string& file) {
    for (const auto& choice : options.columns) {
        const std::string key = header_key(choice.first);
        const auto has_name = [&](const auto& it) { return fits(key, it.name); };
        if (std::ranges::none_of(roles, [&](const Role& it) {
                return has_name(it) || std::ranges::any_of(it.meanings, has_name);
            })) {
            throw InputError(file, 0,
                             say("{} takes ROLE=HEADER, and {} is no role here; the roles are {}",
                                 Setting{"columns"}, excerpt(choice.first),
                                 listed(roles, [](const Role& it) { return excerpt(it.name); })));
        }
    }
}

Match match_roles(std::span<const Role> roles, const std::vector<std::string>& headers,
                  const ReadOptions& options, std::size_t pinned,
                  const std::function<bool(std::size_t)>& has_only_words) {
    Matcher matcher(roles, headers, options);
    for (std::size_t role = 0; role < roles.size(); ++role) {
        if (role < pinned) {
            matcher.pin(role);
        } else if (const std::string_view chosen = chosen_header(roles[role], options);
                   !chosen.empty()) {
            matcher.take_chosen(role, chosen);
        }
    }
    for (std::size_t role = pinned; role < roles.size(); ++role) {
        if (chosen_header(roles[role], options).empty() && roles[role].name != "-") {
            matcher.take_preferred(role, has_only_words);
        }
    }
    return std::move(matcher).finish();
}

std::string list_of(const std::vector<std::string>& headers) {
    return listed(headers, excerpt, 12);
}

}  // namespace potentia::io::detail
