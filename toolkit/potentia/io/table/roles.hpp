#pragma once

// Which column of a table, or which attribute of a graph, holds what.

#include <potentia/io/origin.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace potentia::io::detail {

/// A kind of column that usually changes the answer, and is not honoured. Its lists are words.
struct Caution {
    std::string_view headers;
    /// Follows "the column 'DNP' is not read, so".
    std::string_view consequence;
    /// The cells that change nothing; or else, if there are any, the only ones that do.
    std::string_view harmless = "|0|false|no|n|none";
    std::string_view alarming = {};
    /// What to give. A choice of column goes on with the header.
    Setting remedy = {};
};

struct Role {
    enum class Kind {
        text,
        /// Text that is only checked, so that it does not matter which column gives it.
        hint,
        /// A number that may have a currency before or after it.
        money,
        number,
        /// 80% is 0.8, and so is 80 under a header with the sign.
        share,
        /// 5 and 5% are both 5. A header with another unit does not fit.
        percentage,
    };

    std::string_view name;
    /// Words for its header, the preferred first. The name leads, unless it has a place among them.
    std::vector<std::string_view> synonyms = {};
    bool required = true;
    Kind kind = Kind::text;
    std::span<const Caution> cautions = {};
    /// What goes before the name in a choice of its column, such as "stock.".
    std::string prefix = {};

    bool is_number() const { return kind >= Kind::money; }
};

inline constexpr std::size_t no_column = std::string::npos;

/// What is compared of a header: "Qty_Per (kg) " is "qtyper". A percent sign stays.
std::string header_key(std::string_view header);

/// Whether a key is `word`, which is in lower case. Its spaces do not count, bars part
/// alternatives of equal standing, and a star at an end of one stands for any text.
bool fits(std::string_view key, std::string_view word);

/// The same for a header, with or without what it has in brackets.
bool header_fits(std::string_view header, std::string_view word);

/// The header that options.columns gives for `role`; empty if none.
std::string_view chosen_header(const Role& role, const ReadOptions& options);

/// Throws InputError if options.columns names anything but one of `roles`.
void check_chosen_roles(std::span<const Role> roles, const ReadOptions& options,
                        const std::string& file);

struct Match {
    /// By role: the position of its header, or no_column.
    std::vector<std::size_t> columns;

    /// A header that fits a role too, and serves none.
    struct Rival {
        std::size_t role;
        std::size_t column;
        bool is_equal;
    };
    std::vector<Rival> rivals = {};
};

/// A header serves one role: the one that options.columns gives it, or else the first that wants
/// it.
Match match_roles(std::span<const Role> roles, const std::vector<std::string>& headers,
                  const ReadOptions& options);

/// Tells `origin` what each header is, and warns where a preference decided. Throws InputError
/// where none does.
void report_match(const Match& match, std::span<const Role> roles,
                  const std::vector<std::string>& headers, const std::string& file,
                  std::size_t line, Origin& origin);

/// The advice to give a role that header.
inline Setting column_for(std::string_view role, const std::string& header = "HEADER") {
    return {"columns", std::string(role) + '=' + header};
}

/// "'a', 'b', 'c'", cut short if long.
std::string list_of(const std::vector<std::string>& headers);

}  // namespace potentia::io::detail
