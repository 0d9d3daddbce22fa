// From what the files say of each item to the fields of the problem.

#include <potentia/task/requirements/plan/items.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

using namespace item_role;
using requirements::Problem;
using requirements::Rules;
using requirements::Supply;

/// A column of the book at one id, which may be past its end.
template <class Value>
const Value& entry(const std::vector<Value>& values, Vertex id) {
    static const Value nothing{};
    return id < values.size() ? values[id] : nothing;
}

/// Nobody orders half a pair, but half a dozen is six pieces. A unit that is not known may be a
/// measure, and so may none.
Number piece_of(const Unit* unit) {
    return unit == nullptr || unit->measure != "count" ? 0 : unit->size == 2 ? 1 : 1 / unit->size;
}

/// Pieces matter only to dated orders.
bool needs_pieces(const ItemBook& book) {
    return book.has_lead_times && !book.units.empty();
}

class RuleMaker {
public:
    RuleMaker(const ItemBook& book, Input<Problem>& input)
        : book_(book), problem_(input.problem), origin_(input.origin) {
        const Digraph& graph = problem_.graph;
        for (Vertex item = 0; item < graph.vertex_count; ++item) {
            ids_.push_back(book.is_by_vertex
                               ? item
                               : book.index.find(book.names, book.key_of(graph.name(item))));
        }
    }

    void add_facts() {
        const Vertex size = problem_.graph.vertex_count;
        const auto has = [&](std::size_t fact) { return !book_.facts[fact].empty(); };
        problem_.stock.resize(has(stock) ? size : 0);
        problem_.prices.resize(has(price) || has(own_cost) || book_.has_price_list ? size : 0);
        problem_.rules.resize(
            std::ranges::any_of(std::array{safety, minimum, multiple, own_cost, lead_time, source},
                                has) ||
                    needs_pieces(book_) || !book_.breaks.empty()
                ? size
                : 0);
        const std::vector<bool> has_parts = problem_.graph.is_at(&Ends::to);
        std::vector<bool> is_stop(size);
        for (const Vertex item : problem_.stop_at) {
            is_stop[item] = true;
        }
        for (Vertex item = 0; item < size; ++item) {
            if (has(stock)) {
                problem_.stock[item] = std::max(Number(), value(stock, item));
            }
            if (has(price)) {
                problem_.prices[item] = fact(price, item).value;
            }
            if (!problem_.rules.empty()) {
                problem_.rules[item] = rules_of(item, has_parts[item], is_stop[item]);
                add_breaks(item);
            }
            require_plain_unit(item, has_parts[item] && !is_stop[item]);
        }
        if (!partless_.empty()) {
            const auto name = [&](Vertex item) { return excerpt(problem_.graph.name(item)); };
            origin_.tell(origin_.file,
                         say("made, with no parts listed: {}", listed(partless_, name, 3)));
        }
    }

    void add_details(Input<Problem>& input) const {
        const auto by_item = [&](const auto& column, auto text_of_entry) {
            std::vector<std::string> cells;
            for (std::size_t item = 0; !column.empty() && item < ids_.size(); ++item) {
                cells.push_back(text_of_entry(entry(column, ids_[item])));
            }
            cells.resize(std::ranges::all_of(cells, &std::string::empty) ? 0 : cells.size());
            return cells;
        };
        if (book_.has_details || book_.has_converted) {
            input.units = by_item(book_.units, [](const ItemBook::OwnUnit& own) {
                return own.unit == nullptr ? "" : own.unit->spelling;
            });
        }
        for (Vertex item = 0; book_.has_lead_times && item < ids_.size(); ++item) {
            input.has_lead_time.push_back(fact(lead_time, item).value.has_value());
        }
        input.currency = book_.currency;
        input.descriptions = by_item(book_.descriptions, std::identity());
        input.suppliers = by_item(book_.suppliers, std::identity());
    }

private:
    const ItemBook::Fact& fact(std::size_t role, Vertex item) const {
        return entry(book_.facts[role], ids_[item]);
    }
    Number value(std::size_t role, Vertex item) const { return fact(role, item).value.value_or(0); }
    int whole(std::size_t role, Vertex item) const {
        return static_cast<int>(value(role, item).to_int64().value_or(0));
    }

    /// Beside a bare quantity, a price that never changes is no break, and one that rises is not
    /// understood.
    void add_breaks(Vertex item) {
        const auto found = book_.breaks.find(ids_[item]);
        if (found == book_.breaks.end()) {
            return;
        }
        const auto& [prices, is_unsure, first_is_open] = found->second;
        std::vector<requirements::PriceBreak>& breaks = problem_.rules[item].breaks;
        std::optional<Number>& base = problem_.prices[item];
        // A list of prices beats any other file's.
        if (const ItemBook::Fact& other = fact(price, item);
            other.authority != ItemBook::Authority::own_side_file) {
            base = is_unsure || first_is_open ? std::nullopt : base;
        } else if (const ItemBook::Fact& own = prices.begin()->second;
                   (first_is_open || (is_unsure && prices.size() == 1)) && own.value != base) {
            throw InputError(*own.place.file, own.place.line,
                             say("the price of {} is {} here but {} on line {} of {}; keep one",
                                 excerpt(problem_.graph.name(item)), own.value.value_or(0),
                                 base.value_or(0), other.place.line, *other.place.file));
        }
        for (const auto& [from, said] : prices) {
            const std::optional<Number> last = breaks.empty() ? base : breaks.back().price;
            if (is_unsure && last && said.value > last) {
                throw InputError(
                    *said.place.file, said.place.line,
                    say("{} costs more here than for a smaller quantity, so the rows may be no "
                        "price breaks; give {} if they are, or choose one price with {}",
                        excerpt(problem_.graph.name(item)), column_for("prices.price break"),
                        Setting{"rows", "prices.HEADER=VALUE"}));
            }
            if (said.value != last) {
                breaks.push_back({from, said.value.value_or(0)});
            }
        }
        if (!base && (first_is_open || (is_unsure && breaks.size() == 1))) {
            base = breaks.front().price;
            breaks.erase(breaks.begin());
        }
    }

    /// What has no unit is in the item's own, so there must be no doubt which that is.
    void require_plain_unit(Vertex item, bool has_parts) const {
        const ItemBook::OwnUnit& own = entry(book_.units, ids_[item]);
        const bool has_bare_recipe = has_parts && !own.has_recipe_unit;
        if (own.converted.file != nullptr && own.giver != SideFile::Kind::items &&
            (own.bare.file != nullptr || own.giver || has_bare_recipe)) {
            const ItemBook::Place place = own.bare.file != nullptr ? own.bare : own.converted;
            throw InputError(*place.file, place.line,
                             say("{} is used in two units, and {} names none; give {} with the "
                                 "columns item,unit to say which is meant, such as {}",
                                 excerpt(problem_.graph.name(item)),
                                 own.bare.file != nullptr ? "this row"
                                 : own.giver              ? "the bill"
                                                          : "its recipe",
                                 Setting{"items", "FILE"}, excerpt(own.unit->spelling)));
        }
    }

    Rules rules_of(Vertex item, bool has_parts, bool is_stop) {
        if (const ItemBook::Place place = fact(source, item).place;
            whole(source, item) == ItemBook::unknown_source && has_parts && !is_stop) {
            throw InputError(
                *place.file, place.line,
                say("the source of {} is not make, buy or phantom; give {} to buy it, or {} with a "
                    "source for it",
                    excerpt(problem_.graph.name(item)),
                    Setting{"stop_at", problem_.graph.name(item)}, Setting{"items", "FILE"}));
        }
        Rules rules{is_stop ? Supply::buy : static_cast<Supply>(std::max(0, whole(source, item))),
                    value(safety, item),
                    value(minimum, item),
                    value(multiple, item),
                    value(own_cost, item),
                    whole(lead_time, item),
                    piece_of(entry(book_.units, ids_[item]).unit),
                    !fact(lead_time, item).is_in_working_days && has_calendar_ &&
                        whole(lead_time, item) > 0};
        const bool is_made =
            rules.supply == Supply::by_recipe ? has_parts : rules.supply != Supply::buy;
        if (is_made && !has_parts) {
            make_without_parts(item, rules);
        }
        if (!is_made && !has_parts && rules.own_cost != 0) {
            doubt("cost", fact(own_cost, item).place, item,
                  "is bought, so its own cost does not count; put it into its price");
        }
        if (rules.supply != Supply::phantom) {
            return rules;
        }
        if (rules.safety_stock + rules.minimum_order + rules.multiple != 0) {
            doubt("phantom", fact(source, item).place, item,
                  "is a phantom, which is never ordered, so its safety stock and lot sizes do not "
                  "count");
        }
        return {.supply = Supply::phantom, .own_cost = rules.own_cost};
    }

    /// A machined part often lists no raw material. Its price is then what making it costs.
    void make_without_parts(Vertex item, Rules& rules) {
        if (const ItemBook::Place place = fact(source, item).place;
            rules.supply == Supply::phantom) {
            throw InputError(*place.file, place.line,
                             say("{} is a phantom, but has no parts; give the file that lists them "
                                 "as a further bill, or {} to buy it",
                                 excerpt(problem_.graph.name(item)),
                                 Setting{"stop_at", problem_.graph.name(item)}));
        }
        const std::optional<Number> cost =
            fact(own_cost, item).value ? fact(own_cost, item).value : fact(price, item).value;
        rules.own_cost = cost.value_or(0);
        rules.is_own_cost_known = cost.has_value();
        partless_.push_back(item);
    }

    /// Warns of the first item for each topic.
    void doubt(const char* topic, ItemBook::Place place, Vertex item, const Message& message) {
        origin_.warn_once(topic, *place.file, place.line,
                          say("{} {}", excerpt(problem_.graph.name(item)), message));
    }

    const ItemBook& book_;
    Problem& problem_;
    Origin& origin_;
    bool has_calendar_ = book_.has_calendar();
    /// By item; `none` if the book lacks it.
    std::vector<Vertex> ids_;
    std::vector<Vertex> partless_;
};

}  // namespace

void add_items(const ItemBook& book, Input<Problem>& input) {
    if (book.has_details || book.has_converted || book.has_price_list || needs_pieces(book) ||
        !std::ranges::all_of(book.facts, &std::vector<ItemBook::Fact>::empty)) {
        RuleMaker maker(book, input);
        maker.add_facts();
        maker.add_details(input);
        input.are_costs_optional = !book.has_price_list;
    }
}

}  // namespace potentia::io::detail
