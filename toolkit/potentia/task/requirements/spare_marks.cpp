// People mark rows and give percentages in more words than a table of meanings can hold.

#include <potentia/io/table/row_reader.hpp>
#include <potentia/task/requirements/plan/items.hpp>
#include <potentia/task/requirements/vocabulary.hpp>

#include <set>

namespace potentia::io::detail {
namespace {

/// Of flags and percentages that do not bear on an amount.
constexpr std::string_view harmless =
    "rohs/reach/complian*/critical/serial*/track*/trace*/managed/controlled/allerg*/vegan/"
    "vegetarian/organic/gluten/dairy/nuts/halal/kosher/smd/smt/tht/esd/polar*/validated/verified/"
    "checked/counted/inherit*/allow/backflush*/flush*/consumable/optional/tax*/vat/print*/sellable/"
    "salable/saleable/purchas*/assembly/asm/hazard*/lead/stocked/paid/urgent/priority/rush/accepts/"
    "shipping/gift/board/sim*/pos/mirror*/grain/edg*/has/key/reorder/low/manual/discount/disc/"
    "margin/markup/baker*/tolerance/tol/cost*/price/abv/alpha/aa/fat/protein/hydration/grist/duty/"
    "variance/value|%/percent/pct "
    "total/formula/weight/wt/w/bill/batch/flour/mix|=%/percent/percentage/pct";

/// Those with a harmless header, or one with the `known` words, are passed over.
std::vector<std::size_t> unknown_columns(const RowReader& rows, const RowReader::CellTest& each,
                                         const RowReader::CellTest& some,
                                         std::string_view known = {}) {
    std::vector<bool> is_open(rows.header().names.size());
    for (std::size_t at = 0; at < is_open.size(); ++at) {
        const std::string& name = rows.header().names[at];
        is_open[at] = !has_words(name, harmless) && !has_words(name, known);
    }
    return rows.spare_columns(
        [&](std::size_t column, std::string_view cell) {
            return is_open[column] && each(column, cell);
        },
        some);
}

[[noreturn]] void refuse_column(const RowReader& rows, std::size_t column, const Message& doubt) {
    throw InputError(rows.file(), rows.header().line,
                     say("{} {}, or {} if it changes nothing", excerpt(rows.header().names[column]),
                         doubt, rows.ignoring(column)));
}

void refuse_flags(const RowReader& rows, const Role& amount) {
    const auto is_yes = [](std::size_t /*column*/, std::string_view cell) {
        return has_words(plain_flag(cell), words::yes);
    };
    const auto is_flag = [&](std::size_t column, std::string_view cell) {
        return is_yes(column, cell) || has_words(plain_flag(cell), words::no);
    };
    for (const std::size_t column : unknown_columns(rows, is_flag, is_yes)) {
        std::set<std::string> cells;
        for (RowReader each = rows.again(); each.next();) {
            cells.emplace(each.stored_cell(column));
        }
        const std::string name = rows.options().prefix('.') + rows.header().names[column];
        Message without;
        Message only;
        bool has_other = false;
        // Among blanks, a 1 is as likely to be a number, and so it is among the counts of a store.
        const bool may_count =
            amount.name == "stock" &&
            has_words(
                name,
                "unavailable/commit*/reserv*/alloc*/incoming/inbound/order/hand/qty/quantity");
        bool is_number = true;
        for (const std::string& cell : cells) {
            is_number &=
                is_blank(cell) || plain_flag(cell) == "1" || (may_count && plain_flag(cell) == "0");
            if (is_yes(column, cell)) {
                without = say("{}{} ", without, Setting{"rows", text_of("{}!={}", name, cell)});
                only = say("{}{} ", only, Setting{"rows", text_of("{}={}", name, cell)});
            } else {
                has_other = true;
            }
        }
        if (has_other && !is_number) {
            refuse_column(rows, column,
                          say("marks some rows, and is not understood; give {}to leave those out, "
                              "{}to keep only those",
                              without, only));
        }
    }
}

void refuse_percentages(const RowReader& rows, const Role& amount) {
    const auto is_percentage = [&](std::size_t column, std::string_view cell) {
        return is_number_like(split_unit(cell).number) &&
               (cell.ends_with('%') || has_words(rows.header().names[column], words::percent));
    };
    const auto is_telling = [](std::size_t /*column*/, std::string_view cell) {
        const std::string_view number = split_unit(cell).number;
        const std::size_t mark = number.find_first_of(".,");
        return number.find_first_of("123456789", number.substr(0, mark) == "100" ? mark : 0) !=
               std::string_view::npos;
    };
    if (const auto columns = unknown_columns(rows, is_percentage, is_telling); !columns.empty()) {
        const auto as = [&](const char* name) {
            return column_for(rows.options().prefix('.') + name, rows.header().names[columns[0]]);
        };
        refuse_column(
            rows, columns[0],
            say("may change the {}; give {} if it is added, {} if it divides, {} if it multiplies",
                amount.name, as("loss"), as("efficiency"), as("multiplier")));
    }
}

}  // namespace

void require_no_spare_units(const RowReader& rows) {
    constexpr std::string_view of_another =
        "weight/mass/dim*/length/size/volume/thick*/purchas*/buy*/pack*/time/lead";
    const auto is_unit = [](std::size_t /*column*/, std::string_view cell) {
        return cell.size() < 9 && std::ranges::none_of(cell.substr(0, 1), is_digit);
    };
    const auto is_measure = [](std::size_t /*column*/, std::string_view cell) {
        return has_words(cell, "=kg") ||
               (cell[0] >= 'a' && has_words(cell, "=g/mg/ml/cl/mm/cm/lb/oz"));
    };
    if (rows.has(role_of_fact(rows, item_role::unit))) {
        return;
    }
    if (const auto columns = unknown_columns(rows, is_unit, is_measure, of_another);
        !columns.empty()) {
        refuse_column(rows, columns[0],
                      say("may be the unit; give {} if it is",
                          column_for(rows.role(role_of_fact(rows, item_role::unit)).prefix + "unit",
                                     rows.header().names[columns[0]])));
    }
}

void require_no_spare_numbers(const RowReader& rows, bool is_of_stock) {
    const auto is_number = [&](std::size_t column, std::string_view cell) {
        const std::string& name = rows.header().names[column];
        // As "Site 2" is beside "Site 1".
        const std::string_view own = rows.heading(role_of_fact(rows, item_role::stock));
        if (is_of_stock && name.size() == own.size() &&
            own.starts_with(std::string_view(name).substr(0, name.size() - 1))) {
            return is_number_like(cell);
        }
        return is_number_like(split_unit(split_currency(cell).amount).number) &&
               !has_words(name, words::never_data) &&
               !has_words(name,
                          "weight/mass/length/width/height/depth/volume/dia*/thick*/size/barcode/"
                          "ean/upc/gtin/hs/tariff/"
                          "reorder/po/rack/bay/account/drawing/voltage/pins/year/"
                          "life/max*/value/rrp/msrp/sell*/sale*/retail/lead/leadtime/lt/time/"
                          "days/weeks/order/incoming/date/"
                          "plant/site/company/class/group/category/type/phone/page/"
                          "rating|=warehouse/drawer/shelf/aisle/location/level") &&
               !(rows.has(role_of_fact(rows, item_role::stock)) &&
                 has_words(name, "hand/avail*/stock/qty/quantity/reserv*/commit*/alloc*"));
    };
    const auto is_telling = [](std::size_t /*column*/, std::string_view cell) {
        return cell.find_first_of("123456789") != std::string_view::npos;
    };
    const Role& stock = rows.role(role_of_fact(rows, item_role::stock));
    if (is_of_stock && !has_words(chosen_header(stock, rows.options()), "* !total")) {
        return;
    }
    if (const auto columns = unknown_columns(rows, is_number, is_telling); !columns.empty()) {
        const auto as = [&](const char* name) {
            return column_for(stock.prefix + name, rows.header().names[columns[0]]);
        };
        refuse_column(rows, columns[0],
                      is_of_stock ? say("is not understood; give {} if it is more stock, {} if it "
                                        "is a part that is not free",
                                        as("extra"), as("reserved"))
                                  : say("is not understood; give {} if it is on hand, or the same "
                                        "for 'lead time', 'price', "
                                        "'safety stock', 'minimum order' or 'multiple'",
                                        as("stock")));
    }
}

void require_no_spare_marks(const RowReader& rows, std::size_t amount_role) {
    if (rows.role(amount_role).required) {
        refuse_flags(rows, rows.role(amount_role));
        refuse_percentages(rows, rows.role(amount_role));
        require_no_spare_units(rows);
    }
}

}  // namespace potentia::io::detail
