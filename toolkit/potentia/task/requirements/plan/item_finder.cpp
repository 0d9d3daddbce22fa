#include <potentia/task/requirements/plan/list.hpp>

#include <potentia/io/text/unicode.hpp>

namespace potentia::io::detail {

ItemFinder::ItemFinder(const Digraph& graph, Names names)
    : exact(graph, "item"), graph_(graph), names_(names), is_listed_(graph.vertex_count) {
    for (Vertex item = 0; names == Names::loose && item < graph.vertex_count; ++item) {
        loose_.emplace(loose_name(graph.name(item)), item);
    }
    for (Vertex item = 0; item < graph.names.size(); ++item) {
        const std::string& name = graph.names[item];
        if (const std::size_t end = name.starts_with('[') ? name.find("] ") : 0;
            end > 1 && end < name.size()) {
            const auto [known, is_new] = by_code_.emplace(name.substr(1, end - 1), item);
            known->second = is_new ? item : none;
        }
    }
}

std::optional<Vertex> ItemFinder::named(std::string_view cell) const {
    const std::optional<Vertex> item = exact.find_cell(cell);
    const auto coded = item ? by_code_.end() : by_code_.find(cell);
    return coded == by_code_.end() || coded->second == none ? item : coded->second;
}

std::optional<Vertex> ItemFinder::find(const RowReader& rows, bool is_needed) {
    // An item may be named on its first price break alone, or by a ditto mark.
    const std::string_view cell = rows.text(list_role::item);
    if (last_name_.empty() ||
        !(cell.empty() ? rows.says("price break").has_value() : is_ditto(cell) && !named(cell))) {
        last_name_ = rows.required_text(list_role::item);
    }
    const std::string_view name = last_name_;
    std::optional<Vertex> item = named(name);
    if (const auto like = item || loose_.empty() ? loose_.end() : loose_.find(loose_name(name));
        like != loose_.end()) {
        item = like->second;
    }
    if (item) {
        is_listed_[*item] = true;
    } else if (!composed(name)) {
        rows.fail(encoding_advice());
    } else if (is_needed) {
        exact.at(name, rows.file(), rows.line());
    } else {
        foreign_.emplace(name, rows.line());
    }
    return item;
}

void ItemFinder::pass(const RowReader& rows) {
    const std::string_view cell = rows.stored_cell(rows.header().column(list_role::item));
    last_name_ = cell.empty() || is_ditto(cell) ? last_name_ : cell;
    if (const auto item = named(cell)) {
        is_listed_[*item] = true;
    }
}

void ItemFinder::find_column(List& list) const {
    Header& header = list.header;
    std::vector<std::size_t> counts(header.names.size());
    for (RowReader rows = list.rows(); rows.step();) {
        if (named(rows.stored_cell(header.column(list_role::item)))) {
            return;
        }
        for (std::size_t at = 0; at < counts.size(); ++at) {
            const std::size_t role = header.role_of(at);
            counts[at] +=
                (role == no_column || !list.roles[role].is_number()) && named(rows.stored_cell(at))
                    ? 1
                    : 0;
        }
    }
    const auto most = std::ranges::max_element(counts);
    const std::size_t other = *most == 0 ? no_column : most - counts.begin();
    if (other == no_column && names_ == Names::unstated && !list.has_amounts()) {
        // The bill's names may be joined from several columns, which a row in doubt will say.
        Origin unheeded;
        for (RowReader rows = list.rows(&unheeded); rows.next();) {
        }
    }
    if (other == no_column || names_ != Names::unstated ||
        !chosen_header(list.roles[list_role::item], list.options).empty()) {
        return;
    }
    if (std::ranges::none_of(header.match.rivals, [&](auto& it) {
            return it.role == list_role::item && it.column == other;
        })) {
        throw InputError(list.sheet.file, header.line,
                         say("nothing under {} is in the bill; give {} if that column names the "
                             "items, or {} if not",
                             excerpt(header.name(header.column(list_role::item))),
                             column_for(list.options.prefix('.') + "item", header.name(other)),
                             Setting{"names", "exact"}));
    }
    std::erase_if(header.match.rivals, [](auto& it) { return it.role == list_role::item; });
    header.match.columns[list_role::item] = other;
}

void ItemFinder::conclude(const RowReader& rows, bool may_all_be_foreign, Origin& origin) {
    for (const auto& [name, line] : names_ == Names::exact ? decltype(foreign_)() : foreign_) {
        const auto like = (near_ ? *near_ : near_.emplace(graph_.names)).find(name);
        const bool is_one = like && loose_name(name) == loose_name(graph_.names[*like]);
        // Beside the item's own row, or with one letter for another, it is the next part.
        if (is_one || (like && !is_listed_[*like] &&
                       (name.size() != graph_.names[*like].size() ||
                        std::ranges::is_permutation(name, graph_.names[*like])))) {
            throw InputError(rows.file(), line,
                             say("{} may be the bill's {}; {} if it is, or give {} if not",
                                 excerpt(name), excerpt(graph_.names[*like]),
                                 is_one ? say("give {}", Setting{"names", "loose"}) : "spell it so",
                                 Setting{"names", "exact"}));
        }
    }
    if (!foreign_.empty()) {
        if (names_ != Names::exact && !may_all_be_foreign &&
            std::ranges::count(is_listed_, true) == 0) {
            throw InputError(
                rows.file(), 0,
                say("none of its items, such as {}, is in the bill; give {} for a column that has "
                    "the bill's names, {} for one of the bill that has these, or {} if none is "
                    "meant to be",
                    excerpt(foreign_.begin()->first),
                    column_for(rows.options().prefix('.') + "item"), column_for("material"),
                    Setting{"names", "exact"}));
        }
        const std::string count = text_of("{} item{} that the bill lacks", foreign_.size(),
                                          foreign_.size() == 1 ? "" : "s");
        origin.facts.emplace_back("skipped", count);
        origin.tell(rows.file(),
                    say("skipped {}: {}", count,
                        listed(foreign_, [](auto& it) { return excerpt(it.first); }, 3)));
    }
    foreign_.clear();
    last_name_.clear();
    is_listed_.assign(graph_.vertex_count, false);
}

}  // namespace potentia::io::detail
