#include <potentia/io/table/roles.hpp>

#include <potentia/io/input_error.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>

namespace potentia::io::detail {

std::string header_key(std::string_view header) {
    const std::size_t unit = header.find_first_of("([");
    if (unit != 0 && header.find('%', unit) == std::string_view::npos) {
        header = header.substr(0, unit);
    }
    std::string key = loose_form(header);
    std::erase_if(key, [](char c) {
        return static_cast<unsigned char>(c) < 0x80 && !is_digit(c) && (c < 'a' || c > 'z') &&
               c != '%';
    });
    return key;
}

std::string_view chosen_header(const Role& role, const ReadOptions& options) {
    for (const auto& [name, header] : options.columns) {
        if (header_key(name) == header_key(role.name)) {
            return header;
        }
    }
    return {};
}

void check_chosen_roles(std::span<const Role> roles, const ReadOptions& options,
                        const std::string& file) {
    std::vector<std::string> known;
    for (const Role& role : roles) {
        known.push_back(header_key(role.name));
    }
    for (const auto& choice : options.columns) {
        if (std::ranges::count(known, header_key(choice.first)) == 0) {
            throw InputError(file, 0,
                             say("{} takes ROLE=HEADER, and {} is no role here; the roles are {}",
                                 Setting{"columns"}, excerpt(choice.first), list_of(known)));
        }
    }
}

std::vector<std::size_t> match_roles(std::span<const Role> roles,
                                     const std::vector<std::string>& headers,
                                     const ReadOptions& options) {
    std::vector<std::string> keys(headers.size());
    std::ranges::transform(headers, keys.begin(), header_key);
    std::vector<std::size_t> columns(roles.size(), no_column);
    const auto claim = [&](std::size_t role, const std::vector<std::string>& among,
                           const std::string& wanted) {
        for (std::size_t at = 0; at < among.size() && columns[role] == no_column; ++at) {
            if (!wanted.empty() && among[at] == wanted && std::ranges::count(columns, at) == 0) {
                columns[role] = at;
            }
        }
    };
    std::vector<std::size_t> unchosen;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const std::string chosen(chosen_header(roles[role], options));
        claim(role, headers, chosen);
        claim(role, keys, header_key(chosen));
        if (chosen.empty()) {
            unchosen.push_back(role);
        }
    }
    for (const std::size_t role : unchosen) {
        claim(role, keys, header_key(roles[role].name));
    }
    for (const std::size_t role : unchosen) {
        for (const std::string_view synonym : roles[role].synonyms) {
            claim(role, keys, header_key(synonym));
        }
    }
    return columns;
}

std::string list_of(const std::vector<std::string>& headers) {
    return listed(headers, excerpt, 12);
}

}  // namespace potentia::io::detail
