// A recipe on one row, with its materials side by side: Ingredient 1, Qty 1, Ingredient 2, Qty 2.

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

namespace potentia::io::detail {
namespace {

/// Each slot gets a row with all the other cells.
constexpr std::size_t most_slot_columns = 500;

/// A header without its number, and that number, which is 1 if it has none.
std::pair<std::string, std::uint32_t> stem_and_number(std::string name) {
    const std::size_t at = std::min(name.find_first_of("0123456789"), name.size());
    const std::string number = name.substr(at, name.find_first_not_of("0123456789", at) - at);
    name.erase(at, number.size());
    name.erase(name.find_last_not_of(" _-#.") + 1);
    return {std::string(trim(name)), parse_whole(number).value_or(1)};
}

/// By stem and number, the column. Among numbered ones, a header such as Unit may be repeated with
/// none.
using Stems = std::map<std::string, std::map<std::uint32_t, std::size_t>>;

Stems stems_of(const std::vector<std::string>& names, const ReadOptions& options) {
    Stems stems;
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (const auto [stem, number] = stem_and_number(names[at]);
            !is_ignored(names[at], options) && !stem.empty()) {
            auto& columns = stems[stem];
            columns.emplace(columns.contains(number) ? columns.rbegin()->first + 1 : number, at);
        }
    }
    // "Scrap 1" may be the only one of its kind, but "Qty per 100" is no slot.
    std::erase_if(stems, [&](const auto& it) {
        const auto [number, at] = *it.second.begin();
        return it.second.size() == 1 && (names[at] == it.first || number > 20);
    });
    return stems;
}

/// What is said once on such a row is likely said of the product, and would be taken for each part.
void refuse_shared_facts(const Sheet& sheet, const Header& header,
                         std::span<const std::size_t> kept, const ReadOptions& options) {
    for (const std::size_t at : kept) {
        const std::string& name = header.names[at];
        if (!is_ignored(name, options) && has_words(name,
                                                    "source/buy/price/cost/stock/hand/lead/scrap/"
                                                    "waste/unit/uom/supplier !yield !output")) {
            throw InputError(
                sheet.file, header.line,
                say("{} stands beside several materials; number it as they are, or give {}",
                    excerpt(name), Setting{"ignore", name}));
        }
    }
}

}  // namespace

Sheet with_slots_down(const Sheet& sheet, ReadOptions& options) {
    const std::optional<Header> header =
        seek_header(sheet,
                    std::vector<Role>{{"second slot",
                                       {"~qty/quantity/amount/count 2 !min* !max* !break !pack*"}}},
                    {});
    if (!header) {
        return sheet;
    }
    const Stems stems = stems_of(header->names, options);
    const auto stem_with = [&](const char* words) {
        return std::ranges::find_if(
            stems, [&](auto& it) { return it.second.size() > 1 && has_words(it.first, words); });
    };
    auto materials =
        stems.find(stem_and_number(std::string(chosen_header({"material"}, options))).first);
    materials = materials != stems.end() ? materials
                                         : stem_with(
                                               "=ingredient*/component/input/material/part/partno/"
                                               "partnumber/item/reagent/resource");
    if (materials == stems.end()) {
        return sheet;
    }
    if (stem_with("output*/product*/result*/yield*/byproduct*") != stems.end() ||
        header->names.size() > most_slot_columns) {
        throw InputError(sheet.file, header->line,
                         say("a row with its materials side by side can have one product, and {} "
                             "columns; give each "
                             "material a row of its own",
                             most_slot_columns));
    }
    for (auto& [role, name] : options.columns) {
        name = stems.contains(stem_and_number(name).first) ? stem_and_number(name).first : name;
    }
    std::vector<std::size_t> kept;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        const std::string& name = header->names[at];
        if (is_ignored(name, options) || !stems.contains(stem_and_number(name).first)) {
            kept.push_back(at);
            names.push_back(name);
        }
    }
    refuse_shared_facts(sheet, *header, kept, options);
    require_no_yield_in_titles(sheet, *header, options);
    std::map<std::uint32_t, std::vector<std::size_t>> slots;
    for (const auto& [stem, columns] : stems) {
        for (const auto& [number, at] : columns) {
            std::vector<std::size_t>& slot = slots.try_emplace(number, kept).first->second;
            slot.resize(names.size(), no_column);
            slot.push_back(at);
        }
        names.push_back(stem);
    }
    const auto name_at =
        static_cast<std::size_t>(std::distance(stems.begin(), materials)) + kept.size();
    return rewritten(sheet, *header, names, [&](const Rows& row, const CopyCells& copy, Grid&) {
        // A slot that is not used may still have a 0, or a unit.
        const auto has_amount = [&](std::size_t at) {
            return row.cell(at).find_first_of("123456789") != std::string_view::npos;
        };
        for (const auto& [number, columns] : slots) {
            if ((name_at < columns.size() && !is_blank(row.cell(columns[name_at]))) ||
                std::ranges::any_of(std::span(columns).subspan(kept.size()), has_amount)) {
                copy(columns);
            }
        }
    });
}

}  // namespace potentia::io::detail
