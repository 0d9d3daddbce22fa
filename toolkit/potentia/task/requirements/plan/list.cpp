#include <potentia/task/requirements/plan/list.hpp>

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/plan/breaks.hpp>

namespace potentia::io::detail {
namespace {

enum class Period { none, month, week, weekday };

/// Of "Mar 2027", "Wk 12" or "Tuesday". None says on which day an amount is due.
Period period_named(const std::string& name) {
    return is_date("1 " + name) || is_date("1 " + name + " 2000")             ? Period::month
           : weekday_named(name)                                              ? Period::weekday
           : has_words(name, "wk/week/kw/cw !total") && is_digit(name.back()) ? Period::week
                                                                              : Period::none;
}

bool has_numbers(const Sheet& sheet, const Header& header, std::size_t column) {
    for (const auto rows = sheet.below(header); sheet.advance(*rows, header);) {
        if (!is_blank(rows->cell(column))) {
            return is_number_like(rows->cell(column));
        }
    }
    return false;
}

/// A demand may head its items with what they are, such as 'Hamper'. If one column alone has words,
/// that is the one: a wrong guess cannot pass, since each must be in the bill.
void choose_items_by_cells(const Sheet& sheet, std::vector<Role> roles, ReadOptions& options) {
    roles[list_role::item].required = false;
    const std::optional<Header> header = seek_header(sheet, roles, options);
    if (!header || header->has(list_role::item)) {
        return;
    }
    std::vector<std::string> names;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        if (const std::string& name = header->names[at];
            header->role_of(at) == no_column && !name.empty() && !has_numbers(sheet, *header, at) &&
            !has_words(name, "customer/client/note*/status/paid/order/date/unit/uom")) {
            names.push_back(name);
        }
    }
    if (names.size() == 1) {
        options.columns.emplace_back("item", names[0]);
    }
}

/// The sheet itself, unless it has dates for headers. If the plan has no dates, periods will do.
Sheet with_dates_down(const Sheet& sheet, std::vector<Role> roles, const ReadOptions& options,
                      bool needs_dates) {
    const Role& amount = roles[list_role::amount];
    roles[list_role::amount].required = false;
    const std::optional<Header> header = seek_header(sheet, roles, options);
    if (!header || !chosen_header(amount, options).empty()) {
        return sheet;
    }
    const bool has_dates = std::ranges::any_of(header->names, is_date);
    const auto period = std::ranges::find_if(
        header->names, [](auto& it) { return period_named(it) != Period::none; });
    if (!has_dates && (period == header->names.end() || header->has(list_role::amount))) {
        return sheet;
    }
    if (!has_dates && needs_dates) {
        throw InputError(
            sheet.file, header->line,
            say("the header {} is no whole date; head each column with the day on "
                "which it is due, as in 2027-03-20, or give {} for one column",
                excerpt(*period), column_for(amount.prefix + std::string(amount.name))));
    }
    std::vector<std::size_t> kept;
    std::vector<std::size_t> dated;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < header->names.size(); ++at) {
        const std::string& name = header->names[at];
        if (has_dates ? is_date(name)
                      : period_named(name) == period_named(*period) && !is_ignored(name, options)) {
            dated.push_back(at);
        } else if (header_fits(name, words::total) || has_words(name, "total/sum")) {
            continue;
        } else if (!is_ignored(name, options) &&
                   (at == header->column(list_role::amount) ||
                    has_words(name, "past/overdue/arrears/backlog/earlier/later/beyond") ||
                    (!dated.empty() && std::ranges::any_of(name, is_digit)) ||
                    (!has_dates && at != header->column(list_role::item) &&
                     !has_words(name, words::never_data) && has_numbers(sheet, *header, at)))) {
            throw InputError(sheet.file, header->line,
                             say("the header {} stands among dates, but is none; head it with the "
                                 "date on which it is due, or give {} if its "
                                 "column is no demand",
                                 excerpt(name), Setting{"ignore", options.prefix('.') + name}));
        } else {
            kept.push_back(at);
            names.push_back(name);
        }
    }
    names.insert(names.end(), {"quantity", "due date"});
    return rewritten(sheet, *header, names,
                     [&](const Rows& row, const CopyCells& copy, Grid& grid) {
                         for (const std::size_t at : dated) {
                             if (!is_blank(row.cell(at))) {
                                 copy(kept);
                                 grid.set(kept.size(), row.cell(at), row.kind(at));
                                 grid.set(kept.size() + 1, header->names[at]);
                             }
                         }
                     });
}

}  // namespace

List::List(const SideFile& file, const ItemBook& book, DateOrder order)
    : kind(file.kind),
      options(file.options),
      sheet(with_joined_columns(open_table(file.source, options), options)),
      dates(order) {
    using enum SideFile::Kind;
    options.date_order = order;
    roles = {planning_role("item"),
             has_amounts() ? planning_role(kind == demand ? "demand" : "receipt") : idle_role(),
             has_amounts() ? planning_role("date") : idle_role()};
    for (Role& role : roles) {
        role.prefix = options.prefix('.');
    }
    Role& item = roles[list_role::item];
    item.meanings = meanings_for(kind == items                   ? "listed item"
                                 : kind == SideFile::Kind::stock ? "stock item"
                                 : kind == prices                ? "priced item"
                                                                 : "");
    if (kind == items) {
        // As in a bill, a part number beats a bare 'item'.
        item.synonyms.insert(item.synonyms.begin(),
                             {"part number|part no|pn", "item code", words::item});
    }
    if (kind == demand && !seek_header(sheet, roles, options)) {
        choose_items_by_cells(sheet, roles, options);
    }
    if (has_amounts()) {
        sheet = with_dates_down(sheet, roles, options, book.has_lead_times);
    } else if (kind == prices) {
        sheet = with_breaks_down(sheet, item, options);
    }
    ReadOptions prefixed = options;
    std::erase_if(prefixed.columns,
                  [](auto& it) { return fits(header_key(it.first), words::of_an_item); });
    check_chosen_roles(with_item_roles(roles, kind, options), prefixed, sheet.file);
    header = find_item_columns(sheet, roles, kind, book, options);
    std::erase_if(header.match.rivals, [&](const Match::Rival& it) {
        return it.role == list_role::date && !book.has_lead_times;
    });
}

}  // namespace potentia::io::detail
