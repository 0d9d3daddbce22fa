// From the cells of a row to the facts of its item.

#include <potentia/task/requirements/plan/items.hpp>

#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/unicode.hpp>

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

bool is_blank(std::string_view cell) {
    return cell.empty() || cell == "-" || cell == "n/a" || cell == "N/A" || cell == "NULL";
}

/// Some tables head their counts 'Units'.
bool is_unit(std::string_view cell) {
    return !is_blank(cell) && cell.find_first_not_of("0123456789.,") < cell.size();
}

/// What a header says of its numbers: "kg" in "Stock (kg)", or EUR and kg in "Price [EUR/kg]".
struct Qualifier {
    std::string_view currency;
    std::string_view unit;
    bool is_bracketed = false;
};

Qualifier qualifier_of(std::string_view header, bool is_money) {
    const std::size_t open = header.find_first_of("([");
    if (open == std::string_view::npos) {
        const std::size_t per = header.find("per ");
        const std::size_t gap =
            per != std::string_view::npos ? per + 3 : header.find_last_of(" _/");
        return {{}, gap == std::string_view::npos ? "" : header.substr(gap + 1)};
    }
    const std::string_view inside = header.substr(open + 1, header.find_last_of(")]") - open - 1);
    const std::size_t per = std::min(inside.find('/'), inside.find("per "));
    const std::string_view first = trim(inside.substr(0, per));
    const bool is_code = first.size() == 3 &&
                         std::ranges::all_of(first, [](char c) { return c >= 'A' && c <= 'Z'; });
    const bool is_currency = is_money && (is_code || first == "$" || !is_ascii(first));
    return {is_currency ? first : "",
            per != std::string_view::npos ? trim(inside.substr(inside.find_first_of("/ ", per) + 1))
            : is_currency                 ? ""
                                          : first,
            true};
}

/// A code and its sign are one currency.
std::string currency_key(std::string_view currency) {
    const std::map<std::string, std::string> codes{{"$", "usd"}, {"us$", "usd"}, {"€", "eur"},
                                                   {"£", "gbp"}, {"¥", "jpy"},   {"₹", "inr"}};
    const std::string key = loose_form(currency);
    return codes.contains(key) ? codes.at(key) : key;
}

}  // namespace

void take_own_unit(const RowReader& rows, std::string_view name, ItemBook& book) {
    if (const std::string_view cell = rows.text(rows.role_count() - count + unit); is_unit(cell)) {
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
      first_(rows.role_count() - count) {
    for (std::size_t role = 0; role < rows.role_count(); ++role) {
        headed_units_.push_back(rows.role(role).is_number() ? headed_unit(role) : nullptr);
        is_silent_ &= headed_units_.back() == nullptr && (role < first_ || !rows.has(role));
    }
    for (std::size_t fact = 0; fact < unit; ++fact) {
        if (rows.has(first_ + fact)) {
            try_column(fact);
        }
    }
}

const Unit* ItemReader::headed_unit(std::size_t role) {
    const std::string_view heading = rows_.heading(role);
    const auto [currency, word, is_bracketed] =
        qualifier_of(heading, rows_.role(role).kind == Role::Kind::money);
    const Unit& named = book_.unit_spelt(word);
    // The last word of 'Stock min' or 'Qty in' is no unit.
    if (named.is_physical() && (is_bracketed || (word != "min" && word != "in"))) {
        return &named;
    }
    const bool is_plain = word.empty() || (named.measure == "count" && named.size == 1);
    if (!is_plain && (kind_ || role >= first_) && (is_bracketed || is_digit(word.front()))) {
        report_.warn(*file_, rows_.header().line,
                     say("{} in the header {} is no unit that is known, so the numbers are taken "
                         "as they stand; convert them to the item's own unit",
                         excerpt(word), excerpt(heading)));
    }
    return nullptr;
}

/// A bill's 'Stock' may well say "bar" or "yes", so a column that was not asked for may fail.
void ItemReader::try_column(std::size_t fact) {
    const std::string heading = excerpt(rows_.heading(first_ + fact));
    if (!is_meant_for(kind_, fact) && fact != source) {
        for (RowReader rows = rows_.again(); rows.next();) {
            try {
                read_cell(rows, fact);
            } catch (const InputError& error) {
                report_.warn(*file_, rows.line(),
                             say("the column {} is not read, since {}", heading, error.cause()));
                return;
            }
        }
    }
    if (fact == stock && kind_ &&
        !book_.stock_columns.insert(text_of("{} {} {}", *file_, rows_.header().way, heading))
             .second) {
        return;
    }
    if (kind_ && !is_meant_for(kind_, fact) && fact != price && fact != own_cost) {
        report_.warn(
            *file_, rows_.header().line,
            say("{} is taken as each item's {}; if it is something else, give {}", heading,
                fact == source ? "make or buy" : rows_.role(first_ + fact).name, without(fact)));
    }
    facts_.push_back(fact);
    book_.has_price_list |= fact == price && kind_ == Kind::prices;
}

Number ItemReader::take_cells(Vertex id, std::size_t amount_role, const Number& amount) {
    const Number scale = factor(id, amount_role == no_column ? first_ + unit : amount_role);
    for (const std::size_t fact : facts_) {
        std::optional<Number> value = read_cell(rows_, fact);
        if (!value) {
            continue;
        }
        if (fact == price || fact == own_cost) {
            if (!is_in_one_currency(fact)) {
                continue;
            }
            *value /= factor(id, first_ + fact);
        } else if (fact < own_cost) {
            *value *= factor(id, first_ + fact);
        }
        take_fact(id, fact, std::move(*value));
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
    return scale == 1 ? amount : amount * scale;
}

/// How many of the item's own unit make one of the unit of that column in this row.
Number ItemReader::factor(Vertex id, std::size_t role) {
    const Unit* given = headed_units_[role];
    if (given == nullptr) {
        const Unit* known = id < book_.units.size() ? book_.units[id].unit : nullptr;
        if ((known != nullptr && known->spelling == text(unit)) || !is_unit(text(unit))) {
            return 1;
        }
        given = &book_.unit_spelt(text(unit));
    }
    ItemBook::OwnUnit& own = grown_to(book_.units, id);
    own = own.unit == nullptr ? ItemBook::OwnUnit{given, here(), kind_} : own;
    if (given == own.unit) {
        return 1;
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

std::optional<Number> ItemReader::read_cell(RowReader& rows, std::size_t fact) {
    const std::size_t role = first_ + fact;
    if (is_blank(rows.text(role))) {
        return std::nullopt;
    }
    if (fact == source || fact == lead_time) {
        return fact == source ? read_supply(rows) : read_lead_time(rows);
    }
    Number value = rows.required_number(role);
    if (value < 0 && fact != stock) {
        rows.fail(say("the {} is {}; make it 0 or more", rows.role(role).name, value));
    }
    return value;
}

std::optional<Number> ItemReader::read_supply(const RowReader& rows) {
    const std::string key = header_key(rows.text(first_ + source));
    for (const auto& [spellings, supply] : {std::pair(words::make, Supply::make),
                                            {words::buy, Supply::buy},
                                            {words::phantom, Supply::phantom}}) {
        if (fits(key, spellings)) {
            return static_cast<int>(supply);
        }
    }
    const Message doubt = say("the source {} is not make, buy or phantom", excerpt(text(source)));
    if (key != "normal" && kind_ == Kind::items) {
        rows.fail(say("{}; write one of those, or give {}", doubt, without(source)));
    }
    if (key != "normal") {
        warn_once("source", say("{}, so such an item is made if and only if it has parts", doubt));
    }
    return std::nullopt;
}

Number ItemReader::read_lead_time(const RowReader& rows) const {
    const std::string_view cell = rows.text(first_ + lead_time);
    const std::size_t end = std::min(cell.find_first_not_of("0123456789."), cell.size());
    const std::string_view heading = rows.heading(first_ + lead_time);
    const std::string word = loose_form(end < cell.size() ? cell.substr(end) : heading);
    const int days = fits(word, "w|*week*|*wk*") ? 7 : fits(word, "d|*day*|*(d)") ? 1 : 0;
    if (fits(word, "*work*|*business*|*month*|*year*|*hour*|*(h)") ||
        (end < cell.size() && days == 0)) {
        rows.fail(
            say("the lead time {} under {} is not in calendar days or weeks; convert it, and head "
                "it 'lead time'",
                excerpt(cell), excerpt(heading)));
    }
    std::optional<Number> steps = Number::parse(cell.substr(0, end));
    if (steps && days > 0 && book_.period == 0) {
        rows.fail(
            say("the lead time is in {}, but the periods have no known length; head the "
                "column of periods 'day' or 'week', or give the lead time as a bare number",
                days == 1 ? "days" : "weeks"));
    }
    steps = steps && days > 0 ? *steps * days / book_.period : steps;
    if (!steps || !steps->is_integer() || *steps > requirements::furthest_day) {
        rows.fail(say("the lead time must be a whole number of {}, not {}",
                      book_.period == 1   ? "days"
                      : book_.period == 7 ? "weeks"
                                          : "periods",
                      excerpt(cell)));
    }
    return *steps;
}

/// A price that was not asked for is left out, where any other is an error.
bool ItemReader::is_in_one_currency(std::size_t fact) {
    const std::string& first = book_.currency;
    for (const std::string_view named :
         {text(currency), split_currency(text(fact)).currency,
          qualifier_of(rows_.heading(first_ + fact), true).currency}) {
        if (first.empty()) {
            book_.currency = named;
            book_.currency_place = here();
        } else if (!named.empty() && named != first && currency_key(named) != currency_key(first)) {
            const Message clash =
                say("the {} is in {} here but in {} on {}", rows_.role(first_ + fact).name,
                    excerpt(named), excerpt(first), where(book_.currency_place));
            if (fact != price || is_meant_for(kind_, fact)) {
                rows_.fail(say("{}; convert all to one currency", clash));
            }
            warn_once("currency", say("{}, so it is not used", clash));
            return false;
        }
    }
    return true;
}

void ItemReader::take_fact(Vertex id, std::size_t fact, Number value) {
    ItemBook::Fact& known = grown_to(book_.facts[fact], id);
    const Authority authority = !kind_ ? Authority::bill
                                : is_meant_for(kind_, fact) || fact == stock
                                    ? Authority::own_side_file
                                    : Authority::other_side_file;
    if (fact == stock && value < 0) {
        warn_once("negative", say("the stock of {} is {}; a negative total counts as 0",
                                  excerpt(name_), value));
    }
    if (authority > known.authority) {
        known = {std::move(value), here(), authority};
    } else if (fact == stock && kind_ && (is_meant_for(kind_, fact) || known.place.file != file_)) {
        add_stock(known, value);
    } else if (authority == known.authority && known.value && known.value != value) {
        const Message conflict =
            fact == source
                ? say("the source of {} is another here than on {}", excerpt(name_),
                      where(known.place))
                : say("the {} of {} is {} here but {} on {}", rows_.role(first_ + fact).name,
                      excerpt(name_), value, *known.value, where(known.place));
        if (fact != price || authority == Authority::own_side_file) {
            rows_.fail(authority == Authority::own_side_file
                           ? say("{}; keep one", conflict)
                           : say("{}; keep one, or give {}", conflict, without(fact)));
        }
        known.value.reset();
        warn_once("price", say("{}, so it is taken as unknown", conflict));
    }
}

/// A list of stock has a row for each bin or lot, but other rows may only repeat the total.
void ItemReader::add_stock(ItemBook::Fact& stock, const Number& amount) {
    if (amount != 0 && stock.value != 0 && kind_ != Kind::stock) {
        warn_once("stock", say("the stock of {} is added to that on {}; if they are the same "
                               "stock, keep one, or give {}",
                               excerpt(name_), where(stock.place), without(item_role::stock)));
    }
    *stock.value += amount;
}

std::string ItemReader::where(ItemBook::Place place) const {
    return text_of("line {}{}", place.line, place.file == file_ ? "" : " of " + *place.file);
}

Setting ItemReader::without(std::size_t role) const {
    const Role& own = rows_.role(first_ + role);
    return column_for(own.prefix + std::string(own.name), "-");
}

void ItemReader::warn_once(std::string_view topic, const Message& message) {
    report_.warn_once(text_of("{} {}", topic, *file_), *file_, rows_.line(), message);
}

}  // namespace potentia::io::detail
