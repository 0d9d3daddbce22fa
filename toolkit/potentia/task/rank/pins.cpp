#include <potentia/task/rank/input.hpp>

#include <potentia/graph/limits.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/names.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <map>

namespace potentia::io {
namespace {

enum : std::size_t { vertex, group, min, max, exact };

std::optional<rank::Rank> read_bound(detail::RowReader& rows, std::size_t role) {
    const std::optional<Number> value = rows.number(role);
    if (value && (!value->is_integer() || *value < 0 || *value > limits::minlen)) {
        rows.fail(say("a bound on a rank must be a whole number from 0 to {}, not {}",
                      limits::minlen, detail::excerpt(rows.text(role))));
    }
    return value ? value->to_int64() : std::nullopt;
}

}  // namespace

void add_pins(Input<rank::Problem>& input, const Source& pins, const ReadOptions& options) {
    using detail::known_role;
    rank::Problem& problem = input.problem;
    detail::RowReader rows =
        detail::side_file_rows(pins,
                               {known_role("vertex"), known_role("group"), known_role("min"),
                                known_role("max"), known_role("rank")},
                               options, input.origin);
    if (!rows.has(group) && !rows.has(min) && !rows.has(max) && !rows.has(exact)) {
        rows.fail("pins need a column 'group', 'min', 'max' or 'rank', but the columns are " +
                  detail::list_of(rows.header().names));
    }
    const detail::VertexFinder finder(problem.graph);
    // Each group's name as first spelt, and its position, by the loose form of that name.
    std::map<std::string, std::pair<std::string, std::size_t>> groups;
    while (rows.next()) {
        const Vertex pinned = finder.at(rows.required_text(vertex), pins.name, rows.line());
        if (const std::string_view text = rows.text(group); !text.empty()) {
            const std::string name = detail::composed(text).value_or(std::string(text));
            const auto [known, is_new] =
                groups.try_emplace(detail::loose_form(name), name, problem.groups.size());
            if (is_new) {
                problem.groups.push_back({"the group " + detail::excerpt(name), {}});
            } else if (known->second.first != name) {
                rows.fail(
                    say("the groups {} and {} look like one; spell them alike, or further apart",
                        detail::excerpt(name), detail::excerpt(known->second.first)));
            }
            problem.groups[known->second.second].members.push_back(pinned);
        }
        const rank::Bound bound{pinned, read_bound(rows, min), read_bound(rows, max)};
        if (bound.min && bound.max && *bound.min > *bound.max) {
            rows.fail("the min of " + detail::excerpt(rows.text(vertex)) +
                      " is above its max; swap them");
        }
        if (bound.min || bound.max) {
            problem.bounds.push_back(bound);
        }
        if (const std::optional<rank::Rank> rank = read_bound(rows, exact)) {
            problem.bounds.push_back({pinned, rank, rank});
        }
    }
}

}  // namespace potentia::io
