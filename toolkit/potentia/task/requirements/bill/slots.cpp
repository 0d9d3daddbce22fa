// A recipe on one row, with its materials side by side: Ingredient 1, Qty 1, Ingredient 2, Qty 2.

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

#include <numeric>
#include <ranges>

namespace potentia::io::detail {
namespace {

/// A header without its number, and that number.
std::pair<std::string, std::string> stem_and_number(std::string name) {
    const std::size_t at = std::min(name.find_first_of("123456789"), name.size());
    const std::string number = name.substr(at, name.find_first_not_of("0123456789", at) - at);
    name.erase(at, number.size());
    name.erase(name.find_last_not_of(" _-#.") + 1);
    return {std::string(trim(name)), number};
}

}  // namespace

Sheet with_slots_down(const Sheet& sheet, ReadOptions& options) {
    const std::vector<Role> roles{{"first slot", {"~qty/quantity/amount/count 1"}},
                                  {"second slot", {"~qty/quantity/amount/count 2"}}};
    const std::optional<Header> header = seek_header(sheet, roles, {});
    if (!header) {
        return sheet;
    }
    // By stem and number, the column.
    std::map<std::string, std::map<std::string, std::size_t>> stems;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        const auto [stem, number] = stem_and_number(header->names[at]);
        stems[stem].emplace(number, at);
    }
    std::erase_if(stems,
                  [](auto& it) { return !it.second.contains("1") || !it.second.contains("2"); });
    const auto is_of = [&](const char* words) {
        return std::ranges::any_of(stems, [&](auto& it) { return has_words(it.first, words); });
    };
    const std::string chosen(chosen_header({"material"}, options));
    if (!is_of("=ingredient*/component*/input*/material*/part/partno/partnumber/item/reagent*/"
               "resource") &&
        !stems.contains(stem_and_number(chosen).first)) {
        return sheet;
    }
    for (auto& [role, name] : options.columns) {
        name = stems.contains(stem_and_number(name).first) ? stem_and_number(name).first : name;
    }
    if (is_of("output*/product*/result*/yield*/byproduct*")) {
        throw InputError(
            sheet.file, header->line,
            say("the row lists several outputs side by side; give each input and output a row, "
                "under recipe,item,quantity,direction, and give {}",
                Setting{"cheapest"}));
    }
    std::vector<std::size_t> kept(header->names.size());
    std::iota(kept.begin(), kept.end(), 0);
    std::map<std::string, std::vector<std::size_t>> slots;
    std::vector<std::string> names;
    for (const auto& [stem, columns] : stems) {
        for (const auto& [number, at] : columns) {
            if (!number.empty()) {
                slots.try_emplace(number, stems.size(), no_column).first->second[names.size()] = at;
                std::erase(kept, at);
            }
        }
        names.push_back(stem);
    }
    for (const std::size_t at : kept | std::views::reverse) {
        names.insert(names.begin(), header->names[at]);
    }
    return rewritten(sheet, *header, names, [&](const Rows& row, const CopyCells& copy, Grid&) {
        for (const auto& [number, columns] : slots) {
            if (std::ranges::any_of(columns,
                                    [&](std::size_t at) { return !is_blank(row.cell(at)); })) {
                std::vector<std::size_t> all = kept;
                all.insert(all.end(), columns.begin(), columns.end());
                copy(all);
            }
        }
    });
}

}  // namespace potentia::io::detail
