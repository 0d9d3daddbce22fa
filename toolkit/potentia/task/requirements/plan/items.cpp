// The book of items, and which columns of a file go into it.

#include <potentia/task/requirements/plan/items.hpp>

#include <potentia/io/text/unicode.hpp>

namespace potentia::io::detail {

using namespace item_role;
using Kind = SideFile::Kind;

namespace {

constexpr std::string_view pack_unit = "~pack*/size unit/uom/um !price !cost";

/// Beside a cost, a price may be what the item sells for. Where the price `matters`, the two must
/// agree; elsewhere the cost is taken.
void weigh_prices(Header& header, std::size_t role, bool matters, const ReadOptions& options) {
    for (Match::Rival& rival : header.match.rivals) {
        rival.is_equal &= rival.role != role || matters;
    }
    std::size_t& taken = header.match.columns[role];
    for (std::size_t at = 0;
         at < header.names.size() && !has_words(header.names[taken], "cost/purchas*/buy*"); ++at) {
        if (header.role_of(at) == no_column && !is_ignored(header.names[at], options) &&
            !has_words(header.names[at], "=costper") &&
            has_words(header.names[at],
                      "cost per/each/unit/standard/std/price/last/average/avg/purchase !total "
                      "!ext* !run !batch|purchas*/buy* price|=cost")) {
            header.match.rivals.push_back({role, matters ? at : std::exchange(taken, at), matters});
        }
    }
}

}  // namespace

bool is_meant_for(FileKind kind, std::size_t role) {
    return kind == Kind::items || (kind == Kind::stock && role == stock) ||
           (kind == Kind::prices && role == price);
}

std::string ItemBook::key_of(std::string_view name) const {
    return has_loose_names ? loose_name(name) : std::string(name);
}

const Unit& ItemBook::unit_spelt(std::string_view spelling) {
    auto known = spelt_units.find(spelling);
    if (known == spelt_units.end()) {
        known = spelt_units.emplace(spelling, unit_named(spelling)).first;
    }
    return known->second;
}

std::vector<Role> with_item_roles(std::vector<Role> roles, FileKind kind,
                                  const ReadOptions& options) {
    const std::size_t first = roles.size();
    for (std::string_view names = words::of_an_item; roles.size() < first + count;) {
        const std::size_t index = roles.size() - first;
        Role& role = roles.emplace_back(planning_role(names.substr(0, names.find('|'))));
        names.remove_prefix(std::min(role.name.size() + 1, names.size()));
        role.prefix = !kind ? "bill." : options.prefix('.');
        if (index == unit &&
            (kind == Kind::receipts || kind == Kind::prices || kind == Kind::demand)) {
            role.synonyms.insert(role.synonyms.begin(),
                                 "~purchas*/buy*/order/sales unit/uom/um !price !cost");
        }
        if (index == unit && kind == Kind::prices &&
            !chosen_header({"price per"}, options).empty()) {
            role.synonyms.insert(role.synonyms.begin(), pack_unit);
        }
        if (index == description && (kind == Kind::receipts || kind == Kind::demand)) {
            // It may be the customer's.
            std::erase(role.synonyms, "name");
        }
        if (index == price && kind == Kind::prices) {
            role.meanings = meanings_for("listed price");
        }
        role.required = kind != Kind::items && is_meant_for(kind, index);
        if (!role.required) {
            // Only a file that is for nothing else makes these the stock or the price.
            std::erase_if(role.synonyms, [&](std::string_view word) {
                return word == words::quantity || word == "amount" || word == "count" ||
                       word == words::left || (word == "cost" && kind != Kind::items);
            });
        }
    }
    return roles;
}

Header find_item_columns(const Sheet& sheet, std::vector<Role>& roles, FileKind kind,
                         const ItemBook& book, const ReadOptions& given, bool are_chosen_required) {
    ReadOptions options = given;
    if (!are_chosen_required) {
        const auto rows = sheet.open(0);
        rows->next();
        std::erase_if(options.columns, [&](auto& it) {
            return fits(header_key(it.first), words::of_an_item) &&
                   std::ranges::none_of(rows->cells(),
                                        [&](auto& name) { return is_named(name, it.second); });
        });
    }
    const std::size_t first = roles.size();
    roles = with_item_roles(std::move(roles), kind, options);
    for (std::size_t index = 0; index < count; ++index) {
        Role& role = roles[first + index];
        const bool is_wanted =
            (index != lead_time || book.has_lead_times) &&
            (index < description || book.has_details) &&
            // The price in a demand is what the customer pays.
            (index != price || kind != Kind::demand) &&
            // Who has one order need not get the next.
            (index != supplier || (kind != Kind::receipts && kind != Kind::demand));
        if (!role.required && (!is_wanted || chosen_header(role, options) == "-")) {
            role = idle_role();
        }
    }
    Header header = find_header(sheet, roles, options);
    if (const std::size_t at =
            match_roles(std::vector<Role>{{"pack unit", {pack_unit}}}, header.names, options)
                .columns[0];
        at != no_column && header.role_of(at) == no_column &&
        !chosen_header({"price per"}, options).empty()) {
        throw InputError(sheet.file, header.line,
                         say("{} may be another unit than the item's; put the prices with their "
                             "packs in a file for {}, or give {} if it is the same",
                             excerpt(header.names[at]), Setting{"prices"},
                             Setting{"ignore", options.prefix('.') + header.names[at]}));
    }
    // Beside a conversion, it is the line's quantity in the unit of stock.
    if (!kind && has_words(header.heading(first + stock), "=stockqty/stockqtyitems") &&
        chosen_header(roles[first + stock], options).empty() &&
        std::ranges::any_of(header.names, [](auto& it) { return has_words(it, "conversion"); })) {
        header.match.columns[first + stock] = no_column;
    }
    if (header.has(first + price) && chosen_header(roles[first + price], options).empty()) {
        weigh_prices(header, first + price, is_meant_for(kind, price) || book.chooses, options);
    }
    return header;
}

}  // namespace potentia::io::detail
