#pragma once

// Which column of a table, or which attribute of a graph, holds what.

#include <potentia/graph/message.hpp>
#include <potentia/io/read_options.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace potentia::io::detail {

struct Role {
    std::string_view name;
    /// Other headers for it, the likeliest first.
    std::vector<std::string_view> synonyms = {};
    bool required = true;
    /// Its numbers are percentages, so a CSV cell may end in the sign.
    bool is_percentage = false;
};

inline constexpr std::size_t no_column = std::string::npos;

/// What is compared of a header: "Qty_Per (kg) " is "qtyper". A percent sign stays.
std::string header_key(std::string_view header);

/// The header that options.columns gives for `role`; empty if none.
std::string_view chosen_header(const Role& role, const ReadOptions& options);

/// Throws InputError if options.columns names anything but one of `roles`.
void check_chosen_roles(std::span<const Role> roles, const ReadOptions& options,
                        const std::string& file);

/// By role, the position of its header, or no_column. A header serves one role: first the one that
/// options.columns gives it, then the one of its name, then the first with it as a synonym.
std::vector<std::size_t> match_roles(std::span<const Role> roles,
                                     const std::vector<std::string>& headers,
                                     const ReadOptions& options);

/// The advice to give a role that header.
inline Setting column_for(std::string_view role, const std::string& header = "HEADER") {
    return {"columns", std::string(role) + '=' + header};
}

/// "'a', 'b', 'c'", cut short if long.
std::string list_of(const std::vector<std::string>& headers);

}  // namespace potentia::io::detail
