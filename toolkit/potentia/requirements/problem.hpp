#pragma once

// A bill of materials is a digraph with an arc from each material to a product that takes it.
// An item with arcs into it has a recipe and is made, unless the plan stops at it; any other item
// is bought. One run of a recipe takes quantity * (1 + scrap / 100) by each arc, and each order
// takes its fixed quantity once. Without a schedule, all runs of an item are one order. For each
// item,
//
//     gross = demand + the sum over its arcs out of what runs[product] runs take
//     net   = max(0, gross + safety stock - stock)
//     lot   = net, raised if it is above 0 to the minimum order and then to a multiple of step()
//     runs  = lot / yield if it is made; otherwise buy = lot.
//
// With a schedule the lots are found day by day, and `runs` and `buy` are their totals: a lot falls
// due on the first day, and on each day with a need, if the stock with the receipts so far is then
// below the safety stock. It is released on the last working day that leaves it its lead time, and
// its materials are needed then.
//
// Every field after `demand` may be left as it is, and then costs nothing.

#include <potentia/graph/digraph.hpp>
#include <potentia/graph/number.hpp>
#include <potentia/requirements/calendar.hpp>

#include <optional>
#include <vector>

namespace potentia::requirements {

/// A phantom's materials are needed, but it is never ordered itself, and takes no time.
enum class Supply { by_recipe, make, buy, phantom };

/// The price of each unit of an order for at least `from`.
struct PriceBreak {
    Number from;
    Number price;

    friend bool operator==(const PriceBreak&, const PriceBreak&) = default;
};

/// How one item is ordered. A phantom has nothing but its supply and its own cost.
struct Rules {
    Supply supply = Supply::by_recipe;
    Number safety_stock = 0;
    Number minimum_order = 0;
    /// 0 for any amount.
    Number multiple = 0;
    /// What making one unit costs beside its materials.
    Number own_cost = 0;
    /// In working days.
    Day lead_time = 0;
    /// One piece of an item that is counted, in the item's unit; 0 if it is measured. A dated order
    /// is whole pieces, unless a multiple or whole batches set its size.
    Number piece = 0;
    /// The lead time counts days off too.
    bool counts_all_days = false;
    /// The smallest first. Below them, the price is that of Problem::prices, which must not be
    /// empty. The bill must have no loop.
    std::vector<PriceBreak> breaks = {};
    /// If not, the item has no unit cost when it is made, as one with no price has when bought.
    bool is_own_cost_known = true;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Dated {
    Vertex item = 0;
    Day day = 0;
    Number quantity;
};

struct Schedule {
    std::vector<Dated> demand = {};
    /// Open orders: supply on that day, whose materials are already issued.
    std::vector<Dated> receipts = {};
    std::optional<Day> start = {};
    Calendar calendar = {};

    /// The start, or else the earliest day above. Problem::demand falls due then, and so does what
    /// an item lacks of its safety stock.
    Day first_day() const;
};

struct Problem {
    Digraph graph;
    /// By arc: how much of the material one run of the product takes.
    std::vector<Number> quantities = {};
    /// By item: how much of it is wanted in the end.
    std::vector<Number> demand = {};
    /// By item: how many units one run makes. Empty means 1 for all.
    std::vector<Number> yields = {};
    /// By arc: the percentage that is used on top of the quantity. Empty means 0 for all.
    std::vector<Number> scrap = {};
    /// By item: how much is on hand. Empty means 0 for all.
    std::vector<Number> stock = {};
    /// Items to buy although they have a recipe.
    std::vector<Vertex> stop_at = {};
    /// By item: what one unit costs to buy. If not empty, it asks for unit costs and the spend.
    /// What is bought without a price has no unit cost, and is left out of the spend.
    std::vector<std::optional<Number>> prices = {};
    /// Asks how much of this item one unit of each item takes.
    std::optional<Vertex> where_used = {};
    bool whole_batches = false;
    /// Lets a product go into itself, if the loop makes more than it uses up.
    bool allow_cycles = false;
    /// By item. Empty means the default for all.
    std::vector<Rules> rules = {};
    /// Asks for dated orders. The bill must have no loop.
    std::optional<Schedule> schedule = {};
    /// Instead of meeting the demand, asks for the most whole units of this item that can be made
    /// with nothing bought. Its own stock does not count, nor does any safety stock or lot size.
    std::optional<Vertex> can_build = {};
    /// By arc: what each order of the product takes once, whatever its size. Empty means 0 for all.
    /// Unit costs and where_used leave it out. The bill must have no loop.
    std::vector<Number> fixed = {};

    Number yield(Vertex item) const { return yields.empty() ? Number(1) : yields[item]; }
    Number on_hand(Vertex item) const { return stock.empty() ? Number() : stock[item]; }
    const Rules& rules_of(Vertex item) const { return rules.empty() ? no_rules : rules[item]; }
    /// What is on hand beyond the safety stock; it may be negative.
    Number free_stock(Vertex item) const { return on_hand(item) - rules_of(item).safety_stock; }
    /// Every lot is a whole multiple of this, unless it is 0. It honours both the item's multiple
    /// and, if the item is made, whole batches; with neither, it is a piece in a dated plan.
    Number step(Vertex item, bool is_made) const {
        if (whole_batches && is_made) {
            return batch_step(item);
        }
        const Rules& own = rules_of(item);
        return schedule && own.multiple == 0 ? own.piece : own.multiple;
    }
    /// By item: the demand with and without a day.
    std::vector<Number> total_demand() const;
    /// What one run takes by this arc, scrap included.
    Number usage(ArcIndex arc) const {
        return scrap.empty() ? quantities[arc] : usage_with_scrap(arc);
    }

    Number fixed_use(ArcIndex arc) const { return fixed.empty() ? Number() : fixed[arc]; }
    /// Of an order that is due on that day. Throws LimitError.
    Day release(Vertex item, Day due) const;
    /// Of each unit of an order for that much.
    std::optional<Number> price(Vertex item, const Number& quantity) const;
    bool has_price_breaks() const;
    /// Nothing is rounded, dated, fixed or cheaper in bulk, so a loop has a meaning.
    bool is_proportional() const {
        return !whole_batches && !schedule && fixed.empty() && !has_price_breaks();
    }

private:
    static const Rules no_rules;

    Number usage_with_scrap(ArcIndex arc) const;
    Number batch_step(Vertex item) const;
};

/// Throws Error unless the sizes agree, no value is negative, no yield is 0, and the questions
/// go together.
void validate(const Problem& problem);

}  // namespace potentia::requirements
