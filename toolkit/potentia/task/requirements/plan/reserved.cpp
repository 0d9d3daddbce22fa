// Stock may be reserved for the very orders that the plan is to meet. Taking it off would then buy
// it a second time.

#include <potentia/task/requirements/plan/list.hpp>

namespace potentia::io::detail {

bool lists_orders(const List& list) {
    return list.kind == SideFile::Kind::demand &&
           std::ranges::any_of(list.header.names, [](const std::string& it) {
               return has_words(it, "order*/so/customer/client/fulfil*");
           });
}

void refuse_double_claims(const List& list, std::span<const Number> ordered, ItemFinder& finder) {
    const RowReader start = list.rows();
    const std::size_t stock = role_of_fact(start, item_role::stock);
    for (std::size_t at = 0; start.has(stock) && at < list.header.names.size(); ++at) {
        const std::string& name = list.header.names[at];
        const auto is_chosen = [&](const auto& it) { return is_named(name, it.second); };
        if (!has_words(name, words::taken) || has_words(name, "date/by/for/bin/time/days") ||
            is_ignored(name, list.options) ||
            std::ranges::any_of(list.options.columns, is_chosen)) {
            continue;
        }
        const bool is_taken_off = has_words(start.heading(stock), words::already_free);
        const Setting chosen =
            column_for(list.options.prefix('.') + (is_taken_off ? "extra" : "reserved"), name);
        for (RowReader rows = start.again(); rows.next();) {
            const std::optional<Vertex> item = finder.find(rows, false);
            if (item && ordered[*item] > 0 &&
                is_number_like(split_unit(rows.stored_cell(at)).number) &&
                !is_date(rows.stored_cell(at)) &&
                rows.stored_cell(at).find_first_of("123456789") != std::string_view::npos) {
                rows.fail(
                    say("{} under {} may be kept for an order of this plan; give {} if the "
                        "plan has the orders that it is kept for, or {} if they are others",
                        excerpt(rows.stored_cell(at)), excerpt(name),
                        is_taken_off ? chosen : rows.ignoring(at),
                        is_taken_off ? rows.ignoring(at) : chosen));
            }
        }
    }
}

}  // namespace potentia::io::detail
