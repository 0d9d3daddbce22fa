// What one row of a bill says of its arc, whatever the bill's shape.

#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>

namespace potentia::io::detail {

LineReader::LineReader(RowReader& rows, ItemBook& book, TableBuilder& table)
    : rows_(rows),
      book_(book),
      items_(rows, {}, book, table.origin()),
      table_(table),
      traits_(trait_columns(rows.header().names, rows.options())) {
    const auto is_chosen = [&](std::size_t role) {
        return !chosen_header(rows.role(role), rows.options()).empty();
    };
    const Header& header = rows.header();
    for (std::size_t at = header.names.size(); header.line > 0 && at-- > 0;) {
        description_ = header.role_of(at) > bill_role::product &&
                               has_words(header.names[at],
                                         "description/desc/name !parent !product !assembly "
                                         "!supplier !vendor !manufactur*")
                           ? at
                           : description_;
    }
    if (const std::string_view joined = rows.heading(bill_role::material);
        joined.find('+') != std::string_view::npos) {
        plain_name_ =
            std::ranges::find_if(
                header.names,
                [&](auto& it) { return is_named(it, joined.substr(0, joined.find('+'))); }) -
            header.names.begin();
        for (RowReader each = rows.again(); each.next();) {
            products_.emplace(each.text(bill_role::product));
        }
        products_.erase("");
    }
    is_in_percent_ = has_words(rows.heading(bill_role::quantity), words::percent);
    may_be_share_ = !is_chosen(bill_role::yield);
    is_scrap_bare_ =
        !is_chosen(bill_role::scrap) && !has_words(rows.heading(bill_role::scrap), words::percent);
}

std::string_view LineReader::material_by_other_cells() {
    if (products_.contains(rows_.stored_cell(plain_name_))) {
        return rows_.stored_cell(plain_name_);
    }
    const std::string_view cell = rows_.text(bill_role::material);
    if (is_ditto(cell) && rows_.options().names != Names::exact) {
        rows_.fail(say("{} may stand for the part above; write its name, or give {} if that is one",
                       excerpt(cell), Setting{"names", "exact"}));
    }
    const bool is_missing = is_blank(cell) || has_words(cell, "=tbd/tba/tbc/none");
    if (!is_missing || rows_.cell(description_).empty()) {
        return rows_.required_text(bill_role::material);
    }
    const std::string name(rows_.cell(description_));
    for (const std::size_t at : traits_) {
        const std::string_view trait = rows_.stored_cell(at);
        if (is_blank(trait)) {
            continue;
        }
        const auto& [first, line] =
            described_.try_emplace({name, at}, trait, rows_.line()).first->second;
        if (const auto& headers = rows_.header().names; loose_form(first) != loose_form(trait)) {
            rows_.fail(say(
                "{} has no part number, and {} under {} here but {} on line {}; give {} to keep "
                "them apart, or {} if they are one",
                excerpt(name), excerpt(trait), excerpt(headers[at]), excerpt(first), line,
                column_for("material", text_of("{}+{}+{}", rows_.heading(bill_role::material),
                                               headers[description_], headers[at])),
                rows_.ignoring(at)));
        }
    }
    return rows_.cell(description_);
}

void LineReader::leave_out(std::string_view whole) {
    for (const std::size_t at : {rows_.header().column(bill_role::material), plain_name_}) {
        if (at != no_column) {
            book_.left_out.insert(book_.key_of(rows_.stored_cell(at)));
        }
    }
    book_.lost_parts.emplace(book_.key_of(whole), rows_.line());
}

Line LineReader::read(Vertex part, bool may_lack_quantity) {
    using namespace bill_role;
    const bool is_one = rows_.options().unit || !rows_.has(quantity) ||
                        (may_lack_quantity && rows_.text(quantity).empty());
    const bool has_setup = rows_.has_meanings() && rows_.says("setup");
    Line line{is_one      ? 1
              : has_setup ? rows_.number(quantity).value_or(0)
                          : rows_.required_number(quantity)};
    if (line.quantity.sign() < 0 && !is_signed_) {
        rows_.fail(
            say("the quantity is {}, which is negative; make it 0 or more, or give {} to take "
                "every value as 1; if signs tell outputs from inputs, give {}",
                line.quantity, Setting{"unit"}, Setting{"cheapest"}));
    }
    const Number factor =
        items_.take(table_.graph().names[part], part, is_one ? no_column : quantity);
    if (rows_.has_meanings() && !is_one) {
        // Under "Fixed", a 1 beside no quantity is an amount.
        line.extras[bill_extra::fixed] =
            !rows_.says("fixed") ? rows_.says("setup")
            : line.quantity == 0 && rows_.cell(rows_.column_of("fixed")) == "1"
                ? 1
                : std::exchange(line.quantity, 0) * rows_.says("per").value_or(1);
    }
    if (factor != 1 && !is_one) {
        line.quantity *= factor;
        if (auto& fixed = line.extras[bill_extra::fixed]) {
            *fixed *= for_one_order(factor);
        }
    }
    if (rows_.has(scrap) && !is_blank(rows_.text(scrap))) {
        read_scrap(line, factor, !is_one && rows_.says("fixed"));
    }
    return line;
}

Number LineReader::for_one_order(const Number& factor) {
    return factor / std::min(items_.stated_scale(bill_role::quantity), Number(1));
}

void LineReader::read_scrap(Line& line, const Number& factor, bool is_fixed) {
    using bill_role::scrap;
    const Number lost = rows_.required_number(scrap);
    const bool is_bare = !rows_.text(scrap).ends_with('%');
    auto& fixed = line.extras[bill_extra::fixed];
    if (is_bare && rows_.says("scrap as amount")) {
        fixed = fixed.value_or(0) + lost * for_one_order(factor);
        return;
    }
    if (is_bare && is_scrap_bare_ && lost > 0 && lost < 1) {
        const std::string heading(rows_.heading(scrap));
        rows_.fail(say(
            "the scrap {0} may mean {0}% or {1}%; give {2} for the first, or {3} for the second",
            lost, lost * 100, column_for("scrap", heading), column_for("loss", heading)));
    }
    line.extras[bill_extra::scrap] = lost;
    if (is_fixed) {
        *fixed *= 1 + lost / 100;
    }
}

void LineReader::read_yield(Line& line, Vertex maker) {
    using namespace bill_role;
    std::optional<Number> made = is_blank(rows_.text(yield)) ? std::nullopt : rows_.number(yield);
    // An indented bill has an assembly's yield on another row than its parts.
    const Vertex whole = rows_.has(level) ? 0 : maker;
    if (is_in_percent_ || rows_.text(quantity).ends_with('%')) {
        mark(has_shares_, whole);
    }
    if (made &&
        (rows_.text(yield).ends_with('%') || has_words(rows_.heading(yield), words::percent))) {
        line.extras[may_be_share_ ? bill_extra::share : bill_extra::yield] = made;
    } else if (made || !rows_.has(yield)) {
        const Number factor =
            items_.take_yield(table_.graph().names[maker], maker, made ? rows_.unit() : "");
        line.extras[bill_extra::yield] =
            made || factor != 1 ? std::optional(made.value_or(1) * factor) : std::nullopt;
        if (made.value_or(1) != 1) {
            mark(has_batches_, whole);
        }
    }
    if (whole < std::min(has_shares_.size(), has_batches_.size()) && has_shares_[whole] &&
        has_batches_[whole] && may_be_share_) {
        const std::string heading(rows_.heading(yield));
        rows_.fail(
            say("a percentage holds for a batch of any size; give {} if the quantities are shares "
                "of the product, "
                "or {} if they are for one batch",
                Setting{"ignore", heading}, column_for("yield", heading)));
    }
}

void add_line(Vertex part, Vertex whole, const Line& line, TableBuilder& table) {
    table.add_arc(part, whole, line.quantity);
    for (std::size_t extra = 0; extra < line.extras.size(); ++extra) {
        if (line.extras[extra]) {
            table.set_extra(extra, line.extras[extra]);
        }
    }
}

}  // namespace potentia::io::detail
