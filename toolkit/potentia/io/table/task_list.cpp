#include <potentia/io/table/task_list.hpp>

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <map>
#include <set>

namespace potentia::io::detail {
namespace {

/// By end of an arc, as fits() takes them.
constexpr std::array<std::string_view, 2> list_headers{
    "predecessors|immediate predecessors|prerequisites|prereqs|dependencies|deps|depends on",
    "successors"};

void join_numbered_lists(Sheet& sheet, ReadOptions& options) {
    const std::string words = "predecessor*/pred/prereq*/dependency/depends";
    const std::string first = '~' + words + " 1";
    const std::optional<Header> header =
        seek_header(sheet, std::vector<Role>{{"first list", {first}}}, {});
    if (!header) {
        return;
    }
    std::vector<std::size_t> lists;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        if (const std::string& name = header->names[at]; has_words(name, words + " !type !lag") &&
                                                         std::ranges::any_of(name, is_digit) &&
                                                         !is_ignored(name, options)) {
            lists.push_back(at);
        }
    }
    std::ranges::for_each(lists,
                          [&](std::size_t at) { options.ignore.push_back(header->names[at]); });
    sheet = with_column(sheet, *header, "predecessors", [&](const Rows& row) {
        std::string list;
        for (const std::size_t at : lists) {
            if (!is_blank(row.cell(at)) && !has_words(row.cell(at), no_vertex)) {
                list.append(list.empty() ? "" : ";") += row.cell(at);
            }
        }
        return list;
    });
}

/// The one column that has most of the names that are listed. It is the first,
/// or is headed as names are; durations and the like may match by chance.
std::size_t column_of_tasks(const Sheet& sheet, const Header& header, std::size_t listing) {
    std::set<std::string> listed;
    for (const auto rows = sheet.below(header); sheet.advance(*rows, header);) {
        for (const std::string_view name : parts_of(rows->cell(listing))) {
            listed.insert(loose_name(name));
        }
    }
    std::vector<bool> is_for_names(header.names.size());
    std::transform(
        header.names.begin(), header.names.end(), is_for_names.begin(), [](const std::string& it) {
            return header_fits(
                it, "id|*name|task|task id|task no|activity|activity id|job|step|course|code|wbs");
        });
    is_for_names[0] = !has_words(header.names[0], "duration/days/weeks/hours/time/weight/cost");
    std::map<std::size_t, std::set<std::string>> found;
    for (const auto rows = sheet.below(header); sheet.advance(*rows, header);) {
        for (std::size_t at = 0; at < std::min(rows->size(), is_for_names.size()); ++at) {
            const std::string_view cell = rows->cell(at);
            if (at != listing && !cell.empty() && is_for_names[at] &&
                listed.contains(loose_name(cell))) {
                found[at].insert(loose_name(cell));
            }
        }
    }
    const auto size_of = [](const auto& it) { return it.second.size(); };
    const auto best = std::ranges::max_element(found, {}, size_of);
    return best == found.end() || std::ranges::count(found, size_of(*best), size_of) > 1
               ? no_column
               : best->first;
}

}  // namespace

std::vector<std::string_view> parts_of(std::string_view list) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start < list.size(); start = end + 1) {
        end = std::min(list.find_first_of(",;", start), list.size());
        parts.push_back(trim(list.substr(start, end - start)));
    }
    std::erase(parts, "");
    return parts;
}

std::optional<Header> task_list_header(Sheet& sheet, std::vector<Role> roles,
                                       ReadOptions& options) {
    if (chosen_header(roles[0], options).empty()) {
        join_numbered_lists(sheet, options);
    }
    roles[0].synonyms = {list_headers[0]};
    roles[1].synonyms = {list_headers[1]};
    for (const std::size_t end : {0U, 1U}) {
        roles[end].required = true;
        roles[1 - end].required = false;
        std::optional<Header> header = seek_header(sheet, roles, options);
        if (!header || !header_fits(header->heading(end), list_headers[end])) {
            continue;
        }
        std::size_t& tasks = header->match.columns[1 - end];
        // With lists of both kinds, either may lack an arc that the other has.
        if (chosen_header(roles[1 - end], options).empty()) {
            tasks = tasks == no_column ? column_of_tasks(sheet, *header, header->column(end))
                                       : no_column;
        }
        return tasks == no_column ? std::nullopt : header;
    }
    return std::nullopt;
}

}  // namespace potentia::io::detail
