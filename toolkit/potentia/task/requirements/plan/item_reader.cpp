// From the cells of a row to the facts of its item.

#include <potentia/task/requirements/plan/items.hpp>

#include <potentia/io/text/dates.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>
#include <potentia/task/requirements/plan/breaks.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

using namespace item_role;
using Kind = SideFile::Kind;
using Authority = ItemBook::Authority;
using requirements::Supply;

template <class Value>
Value& grown_to(std::vector<Value>& values, Vertex id) {
    values.resize(std::max<std::size_t>(values.size(), id + 1));
    return values[id];
}

/// Some tables head their counts 'Units'.
bool is_unit(std::string_view cell) {
    return !is_blank(cell) && cell.find_first_not_of("0123456789.,") < cell.size();
}

std::optional<Supply> supply_named(std::string_view cell) {
    const std::string key = header_key(cell);
    return fits(key, words::phantom)         ? Supply::phantom
           : fits(key, "normal|inseparable") ? Supply::by_recipe
           : fits(key, words::make)          ? Supply::make
           : fits(key, words::buy)           ? std::optional(Supply::buy)
                                             : std::nullopt;
}

/// A code and its sign are one currency.
std::string currency_key(std::string_view currency) {
    const std::map<std::string, std::string> codes{{"$", "usd"}, {"us$", "usd"}, {"€", "eur"},
                                                   {"£", "gbp"}, {"¥", "jpy"},   {"₹", "inr"}};
    const std::string key = loose_form(currency);
    return codes.contains(key) ? codes.at(key) : key;
}

/// Several currencies go by one sign, and a code beside it says which.
bool is_sign_of(std::string_view sign, std::string_view code) {
    return (sign == "$" && has_words(code, "=cad/aud/nzd/sgd/hkd/twd/mxn/ars/clp/cop")) ||
           (sign == "¥" && has_words(code, "=cny/rmb"));
}

}  // namespace

void take_own_unit(const RowReader& rows, std::string_view name, ItemBook& book) {
    if (const std::string_view cell = rows.text(role_of_fact(rows, unit)); is_unit(cell)) {
        ItemBook::OwnUnit& own = grown_to(book.units, book.id_of(name));
        if (own.unit == nullptr) {
            own = {&book.unit_spelt(cell),
                   {&*book.files.insert(rows.file()).first, rows.line()},
                   Kind::items};
        }
    }
}

ItemReader::ItemReader(RowReader& rows, FileKind kind, ItemBook& book, Origin& report)
    : rows_(rows),
      kind_(kind),
      book_(book),
      report_(report),
      file_(&*book.files.insert(rows.file()).first),
      first_(role_of_fact(rows, 0)) {
    for (std::size_t role = 0; role < rows.role_count(); ++role) {
        const Qualifier& said = qualifiers_.emplace_back(
            rows.role(role).is_number()
                ? qualifier_of(rows.heading(role), rows.role(role).kind == Role::Kind::money)
                : Qualifier());
        has_no_item_facts_ &=
            said.unit.empty() && said.scale == 1 && (role < first_ || !rows.has(role));
    }
    for (std::size_t fact = 0; fact < unit; ++fact) {
        if (rows.has(first_ + fact)) {
            try_column(fact);
        }
    }
}

/// A bill's 'Stock' may well say "bar" or "yes", so a column that was not asked for must bear out
/// its header.
void ItemReader::try_column(std::size_t fact) {
    const std::size_t role = first_ + fact;
    const std::string heading(rows_.heading(role));
    const bool is_chosen = !chosen_header(rows_.role(role), rows_.options()).empty();
    bool is_borne_out = is_meant_for(kind_, fact) || is_chosen;
    for (RowReader rows = rows_.again(); !is_borne_out && rows.next();) {
        const std::string_view cell = rows.stored_cell(rows.header().column(role));
        is_borne_out =
            fact == source ? supply_named(cell).has_value() : std::ranges::any_of(cell, is_digit);
    }
    if (!is_borne_out ||
        (fact == stock && kind_ &&
         !book_.stock_columns.insert(text_of("{} {} {}", *file_, rows_.header().way, heading))
              .second)) {
        return;
    }
    if (fact == stock && kind_ == Kind::prices && !is_chosen) {
        throw InputError(
            *file_, rows_.header().line,
            say("{} in a list of prices may be the supplier's stock; give {} if it is yours, or {} "
                "if not",
                excerpt(heading), column_for(rows_.role(role).prefix + "stock", heading),
                without(fact)));
    }
    if (fact < own_cost && !is_chosen &&
        has_words(heading, "days/weeks/months/eur/usd/gbp/value/€/£/% !rounding")) {
        throw InputError(
            *file_, rows_.header().line,
            say("{} seems to be no amount of the item; give {} if it is one, or {} if not",
                excerpt(heading),
                column_for(rows_.role(role).prefix + std::string(rows_.role(role).name), heading),
                without(fact)));
    }
    facts_.push_back(fact);
    book_.has_price_list |= fact == price && kind_ == Kind::prices;
}

Vertex ItemReader::enter(std::string_view name, Vertex item) {
    name_ = name;
    return book_.is_by_vertex ? item : book_.id_of(name);
}

Number ItemReader::take_cells(std::string_view name, Vertex item, std::size_t amount_role) {
    const Vertex id = enter(name, item);
    has_no_item_facts_ = false;
    Number scale = 1;
    if (amount_role != no_column) {
        const std::string_view spelling = unit_of(amount_role, scale);
        scale *= convert(id, spelling);
        require_all_or_no_units(id, item, !spelling.empty());
        if (rows_.says("piece size") && fits(book_.unit_spelt(spelling).measure, "length|area")) {
            const std::string& size = rows_.header().names[rows_.column_of("piece size")];
            rows_.fail(
                say("{} is measured in {}, so {} may be what each piece takes; give {} if it is, "
                    "in that unit, or {} if not",
                    excerpt(name), excerpt(spelling), excerpt(size), column_for("multiplier", size),
                    Setting{"ignore", size}));
        }
    } else if (is_unit(text(unit)) && !rows_.says("conversion") && !rows_.says("multiplier") &&
               !rows_.says("price per")) {
        convert(id, text(unit));
    }
    for (const std::size_t fact : facts_) {
        ItemBook::Fact said = read_cell(fact);
        std::optional<Number>& value = said.value;
        const bool is_money = fact == price || fact == own_cost;
        if (!value || (is_money && !is_in_one_currency(fact))) {
            continue;
        }
        if (fact < lead_time && *value != 0) {
            // A header's "per 100" lowers a price as it does an amount, where a larger unit does
            // the opposite.
            const Number& stated = qualifiers_[first_ + fact].scale;
            *value = is_money ? *value * stated * stated / factor(id, first_ + fact)
                              : *value * factor(id, first_ + fact);
        }
        take_fact(fact == price ? place_of_price(id) : grown_to(book_.facts[fact], id), fact,
                  std::move(said));
    }
    if (rows_.says("phantom")) {
        take_phantom(name, item);
    }
    take_details(id);
    return scale;
}

void ItemReader::take_details(Vertex id) {
    if ((kind_ == Kind::prices || kind_ == Kind::items) && !text(supplier).empty() &&
        book_.has_lead_times) {
        require_one_supplier(id);
    }
    for (const auto& [role, cells] :
         {std::pair(description, &book_.descriptions), {supplier, &book_.suppliers}}) {
        if (!text(role).empty() && (grown_to(*cells, id).empty() || kind_ == Kind::items)) {
            (*cells)[id] = composed(text(role)).value_or("");
            if ((*cells)[id].empty()) {
                rows_.fail(encoding_advice());
            }
        }
    }
}

/// An order must not go to one supplier at another's price. "Acme" and "Acme Ltd" are one.
void ItemReader::require_one_supplier(Vertex id) {
    const std::string own = loose_form(text(supplier));
    const auto& [first, place] = book_.named_suppliers.try_emplace(id, own, here()).first->second;
    if (place.file != file_ && !own.starts_with(first) && !first.starts_with(own)) {
        rows_.fail(say("{} has the supplier {} here, and another on {}; give {} to keep that one",
                       excerpt(name_), excerpt(text(supplier)), where(place), without(supplier)));
    }
}

void ItemReader::take_phantom(std::string_view name, Vertex item) {
    take_fact(grown_to(book_.facts[source], enter(name, item)), source,
              {static_cast<int>(Supply::phantom)});
}

bool ItemReader::has_recipe_units() const {
    return rows_.has(bill_role::yield_unit) || !qualifiers_[bill_role::quantity].for_unit.empty();
}

Number ItemReader::take_yield(std::string_view name, Vertex item, std::string_view own_unit) {
    const Qualifier& said = qualifiers_[bill_role::yield];
    for (const std::string_view spelling : {own_unit, said.unit, rows_.text(bill_role::yield_unit),
                                            qualifiers_[bill_role::quantity].for_unit}) {
        if (is_unit(spelling) && !has_words(spelling, "serving*/portion*")) {
            const Vertex id = enter(name, item);
            const Number size = convert(id, spelling);
            book_.units[id].has_recipe_unit = true;
            return size * said.scale;
        }
    }
    return said.scale;
}

/// Of the number of that role that was just read: from its cell, its header or its row. `scale` is
/// multiplied by what turns the number into one of that unit.
std::string_view ItemReader::unit_of(std::size_t role, Number& scale) const {
    const Qualifier& said = qualifiers_[role];
    const std::string_view own = rows_.unit();
    scale *= said.scale;
    if (own.find_first_of(" /") != std::string_view::npos &&
        book_.unit_spelt(own).measure.starts_with('?')) {
        rows_.fail(say("{} under {} is not a number with a unit", excerpt(rows_.text(role)),
                       excerpt(rows_.heading(role))));
    }
    if (own.size() > 2 && book_.unit_spelt(own).measure.starts_with('?') &&
        is_date(text_of("{} 2000", rows_.text(role)))) {
        rows_.fail(say("{} under {} is a date; give {} for the column with the amounts",
                       excerpt(rows_.text(role)), excerpt(rows_.heading(role)),
                       column_for(rows_.role(role).prefix + std::string(rows_.role(role).name))));
    }
    // Beside the size of a pack, a price per pack is for that many.
    if (own.empty() && role == first_ + price && rows_.says("price per") &&
        has_words(said.unit, words::pack)) {
        return is_unit(text(unit)) && !has_words(text(unit), words::pack) ? text(unit) : "";
    }
    if (!own.empty() || !said.unit.empty()) {
        return own.empty() ? said.unit : own;
    }
    const std::optional<Number> conversion = rows_.says("conversion");
    if (!conversion || (*conversion == 1 && !is_unit(text(base_unit)))) {
        // Either has counted the pieces in the packs.
        return is_unit(text(unit)) && !((rows_.says("multiplier") ||
                                         (role == first_ + price && rows_.says("price per"))) &&
                                        has_words(text(unit), words::pack))
                   ? text(unit)
                   : "";
    }
    if (kind_ && role >= first_ && !rows_.has(first_ + base_unit)) {
        rows_.fail(
            say("the conversion {} does not say into which unit; give {} for that column, or {}",
                *conversion, column_for(rows_.options().prefix('.') + "base unit"),
                rows_.ignoring(rows_.column_of("conversion"))));
    }
    // A row's stock is counted in the unit of stock.
    scale *= role == first_ + stock && !is_meant_for(kind_, stock) ? 1 : *conversion;
    return text(base_unit);
}

Number ItemReader::factor(Vertex id, std::size_t role) {
    Number scale = 1;
    std::string_view spelling = unit_of(role, scale);
    // A price per M is for a metre, or for a thousand.
    if (const Unit* own = grown_to(book_.units, id).unit;
        rows_.unit() == "M" && role == first_ + price) {
        if (own == nullptr) {
            rows_.fail(say(
                "a price per M may be for a metre or for a thousand; give {} with the unit of {}",
                Setting{"items", "FILE"}, excerpt(name_)));
        }
        spelling = own->measure == "count" ? "thousand" : spelling;
    }
    if (spelling.empty()) {
        grown_to(book_.units, id).bare = here();
    }
    return scale * convert(id, spelling);
}

/// How many of the item's own unit make one of that.
Number ItemReader::convert(Vertex id, std::string_view spelling) {
    const Unit* known = id < book_.units.size() ? book_.units[id].unit : nullptr;
    if (spelling.empty() || (known != nullptr && known->spelling == spelling)) {
        return 1;
    }
    const Unit* given = &book_.unit_spelt(spelling);
    ItemBook::OwnUnit& own = grown_to(book_.units, id);
    if (known == nullptr) {
        // The bill gave the item no unit, so it counts pieces, and not their dozens or boxes.
        const bool is_many =
            kind_ && kind_ != Kind::items &&
            ((given->measure == "count" && given->size > 2) || has_words(spelling, words::pack));
        if (is_many && given->measure != "count") {
            rows_.fail(say(
                "{} is in {} here, and in no unit in the bill; if it is the same there, give it "
                "that unit in {}; if not, name the column that says how many each holds, as in {}",
                excerpt(name_), excerpt(spelling), Setting{"items", "FILE"},
                column_for(rows_.options().prefix('.') +
                           (kind_ == Kind::prices ? "price per" : "multiplier"))));
        }
        own = {is_many ? &book_.unit_spelt("ea") : given,
               here(),
               is_many ? FileKind() : kind_,
               {},
               own.bare};
    }
    if (given->measure != own.unit->measure) {
        rows_.fail(
            say("{} is in {} here but in {} on {}, and the two do not convert; give it one "
                "unit, or units of one kind",
                excerpt(name_), excerpt(given->spelling), excerpt(own.unit->spelling),
                where(own.place)));
    }
    if (given->size != own.unit->size) {
        book_.has_converted = true;
        own.converted = kind_ && !own.giver ? own.converted : here();
    }
    return given->size / own.unit->size;
}

/// Where one row of a file measures an item, another with no unit has likely lost its own.
void ItemReader::require_all_or_no_units(Vertex id, Vertex item, bool has_unit) {
    mark(has_unit ? is_measured_ : is_bare_, item);
    if (!has_unit && kind_) {
        grown_to(book_.units, id).bare = here();
    }
    const std::vector<bool>& others = has_unit ? is_bare_ : is_measured_;
    if (item < others.size() && others[item]) {
        if (const ItemBook::OwnUnit& own = book_.units[id];
            own.giver != Kind::items && (own.unit->is_physical() || own.unit->size != 1)) {
            rows_.fail(
                say("{} is in {} on one row and in no unit on another; give {} with the unit that "
                    "it has where none is stated",
                    excerpt(name_), excerpt(own.unit->spelling), Setting{"items", "FILE"}));
        }
    }
}

ItemBook::Fact ItemReader::read_cell(std::size_t fact) try {
    const std::size_t role = first_ + fact;
    const std::string_view cell = rows_.text(role);
    if (fact == lead_time && is_blank(cell) && rows_.says("more days")) {
        return with_more_days(rows_, role, 0, book_.working_days > 0, book_);
    }
    // "On request" is no price, and the answer says that one is missing.
    if (is_blank(cell) ||
        (fact == price && !is_meant_for(kind_, fact) && std::ranges::none_of(cell, is_digit))) {
        return {};
    }
    if (fact == source) {
        const std::optional<Supply> supply = supply_named(cell);
        return rows_.says("phantom") || supply == Supply::by_recipe
                   ? ItemBook::Fact()
                   : ItemBook::Fact{supply ? static_cast<int>(*supply) : ItemBook::unknown_source};
    }
    if (fact == lead_time) {
        return read_lead_time(rows_, role, text(lead_time_unit), book_);
    }
    std::optional<Number> value = rows_.number(role);
    if (value && *value < 0 && fact != stock) {
        rows_.fail(say("the {} is {}; make it 0 or more", rows_.role(role).name, *value));
    }
    if (value && *value > 0 && fact == stock && rows_.says("issue")) {
        value = -*value;
    }
    return {std::move(value)};
} catch (const InputError& error) {
    if (is_meant_for(kind_, fact)) {
        throw;
    }
    rows_.fail(say("{}; to leave the column out, give {}", error.cause(), without(fact)));
}

/// A price that was not asked for is left out, where any other is an error.
bool ItemReader::is_in_one_currency(std::size_t fact) {
    const std::string& first = book_.currency;
    for (const std::string_view named : {text(currency), split_currency(text(fact)).currency,
                                         qualifiers_[first_ + fact].currency}) {
        if (is_sign_of(named, text(currency)) ||
            is_sign_of(named, qualifiers_[first_ + fact].currency)) {
            continue;
        }
        if (first.empty()) {
            book_.currency = named;
            book_.currency_place = here();
        } else if (!named.empty() && named != first && currency_key(named) != currency_key(first)) {
            const Message clash =
                say("the {} is in {} here but in {} on {}", rows_.role(first_ + fact).name,
                    excerpt(named), excerpt(first), where(book_.currency_place));
            if (fact != price || is_meant_for(kind_, fact) || book_.chooses) {
                rows_.fail(say("{}; convert all to one currency", clash));
            }
            warn_once("currency", say("{}, so it is not used", clash));
            return false;
        }
    }
    return true;
}

/// A row may have its price for orders from some quantity on, which may be its minimum order.
ItemBook::Fact& ItemReader::place_of_price(Vertex id) {
    const bool is_sure = rows_.says("price break").has_value();
    const std::size_t column = is_sure                         ? rows_.column_of("price break")
                               : rows_.says("priced quantity") ? rows_.column_of("priced quantity")
                               : kind_ == Kind::prices ? rows_.header().column(first_ + minimum)
                                                       : no_column;
    if (is_blank(rows_.cell(column))) {
        return grown_to(book_.facts[price], id);
    }
    const Tier tier = tier_in(rows_.cell(column)).value_or(Tier{std::string(rows_.cell(column))});
    std::string digits = tier.digits;
    if (!is_unit(tier.rest) && digits.size() > 4 && digits[0] != '0' && digits.ends_with(",000")) {
        std::erase(digits, ',');
    }
    const Number from = tier.bound == Tier::Bound::up_to
                            ? 0
                            : rows_.parse("price break", column, digits) * tier.scale +
                                  (tier.bound == Tier::Bound::above ? 1 : 0);
    const std::string_view stated = qualifier_of(rows_.header().names[column], false).unit;
    const std::string_view spelling = !tier.rest.empty()    ? tier.rest
                                      : !stated.empty()     ? stated
                                      : is_unit(text(unit)) ? text(unit)
                                                            : qualifiers_[first_ + price].unit;
    if (tier.bound == Tier::Bound::above &&
        (!from.is_integer() || book_.unit_spelt(spelling).is_physical())) {
        rows_.fail(say("the price break {} has no least quantity; write that, as in 10+",
                       excerpt(rows_.cell(column))));
    }
    if (rows_.says("conversion") && from > 1) {
        rows_.fail(say("a price break beside a conversion may be in either unit; give {}",
                       rows_.ignoring(column)));
    }
    ItemBook::Breaks& breaks = book_.breaks[id];
    breaks.is_unsure = !is_sure;
    // A price from one of the row's own unit is one for any amount.
    breaks.first_is_open |= from == 0 || (from == 1 && tier.rest.empty());
    return breaks.prices[from * (rows_.says("conversion") ? 1 : convert(id, spelling))];
}

void ItemReader::take_fact(ItemBook::Fact& known, std::size_t fact, ItemBook::Fact said) {
    Number& value = *said.value;
    const Authority authority = !kind_ ? Authority::bill
                                : is_meant_for(kind_, fact) || fact == stock
                                    ? Authority::own_side_file
                                    : Authority::other_side_file;
    if (fact == stock && value < 0 && !rows_.says("issue")) {
        warn_once("negative", say("the stock of {} is {}; a negative total counts as 0",
                                  excerpt(name_), value));
    }
    if (fact == source && known.value && authority == known.authority &&
        (value == ItemBook::unknown_source || known.value == ItemBook::unknown_source)) {
        known.value = std::max(value, *known.value);
    } else if (authority > known.authority) {
        known = {std::move(value), here(), authority, said.is_in_working_days};
    } else if (fact == minimum && kind_ == Kind::prices && known.place.file == file_) {
        // The larger ones are price breaks.
        known.value = std::min(value, *known.value);
    } else if (fact == stock && kind_ && (is_meant_for(kind_, fact) || known.place.file != file_)) {
        add_stock(known, value);
    } else if (authority == known.authority && known.value && known.value != value) {
        const Message conflict =
            fact == source
                ? say("the source of {} is another here than on {}", excerpt(name_),
                      where(known.place))
                : say("the {} of {} is {} here but {} on {}", rows_.role(first_ + fact).name,
                      excerpt(name_), value, *known.value, where(known.place));
        if (fact != price || authority == Authority::own_side_file || book_.chooses) {
            rows_.fail(authority == Authority::own_side_file
                           ? say("{}; keep one, or choose among the rows with {}", conflict,
                                 Setting{"rows", rows_.options().prefix('.') + "HEADER=VALUE"})
                           : say("{}; keep one, or give {}", conflict, without(fact)));
        }
        known.value.reset();
        warn_once("price", say("{}, so neither is used", conflict));
    } else if (authority == known.authority) {
        // Of two that agree in number, that is the longer.
        known.is_in_working_days |= said.is_in_working_days;
    }
}

/// A list of stock has a row for each bin or lot, but other rows may only repeat the total.
void ItemReader::add_stock(ItemBook::Fact& stock, const Number& amount) {
    if (amount != 0 && stock.value != 0 && kind_ != Kind::stock && stock.place.file != file_) {
        rows_.fail(
            say("{} has stock here and on {}; give {} if it is the same stock, or give this file "
                "as {} too if the two add up",
                excerpt(name_), where(stock.place), without(item_role::stock),
                Setting{"stock", "FILE"}));
    }
    *stock.value += amount;
}

std::string ItemReader::where(ItemBook::Place place) const {
    return text_of("line {}{}", place.line, place.file == file_ ? "" : " of " + *place.file);
}

Setting ItemReader::without(std::size_t role) const {
    return rows_.ignoring(rows_.header().column(first_ + role));
}

void ItemReader::warn_once(std::string_view topic, const Message& message) {
    report_.warn_once(text_of("{} {}", topic, *file_), *file_, rows_.line(), message);
}

}  // namespace potentia::io::detail
