#pragma once

// What a plan's files say of its items. All that throws here throws InputError.

#include <potentia/io/requirements_read.hpp>
#include <potentia/io/table/row_reader.hpp>

#include <array>
#include <map>
#include <potentia/task/requirements/vocabulary.hpp>
#include <set>

namespace potentia::io::detail {

/// In the order of words::of_an_item. Those before `unit` are facts, whose rows must agree.
namespace item_role {
enum : std::size_t {
    stock,
    safety,
    minimum,
    multiple,
    own_cost,
    price,
    lead_time,
    source,
    unit,
    base_unit,
    lead_time_unit,
    currency,
    description,
    supplier,
    count
};
}

inline void mark(std::vector<bool>& marks, Vertex item) {
    if (item >= marks.size()) {
        marks.resize(2 * std::size_t{item} + 1);
    }
    marks[item] = true;
}

/// An item's roles are the last of a file's.
inline std::size_t role_of_fact(const RowReader& rows, std::size_t fact) {
    return rows.role_count() - item_role::count + fact;
}

/// Two units convert only if they have one measure. A unit that is not known is its own measure.
struct Unit {
    std::string spelling;
    std::string measure;
    /// Exact, in the measure's base unit.
    Number size = 1;

    bool is_physical() const { return measure != "count" && !measure.starts_with('?'); }
};

Unit unit_named(std::string_view spelling);

/// A number in a header has no column to show its marks. One before three digits groups them, and
/// any other becomes a point.
std::string without_groups(std::string_view number);

/// What a header says of its numbers, as in "Stock (kg)", "Qty (g per 100)" or "Price [EUR/kg]".
struct Qualifier {
    std::string_view currency;
    /// Of an amount, or of what a price buys; and of what an amount is for. Empty unless they are
    /// units.
    std::string_view unit;
    std::string_view for_unit;
    /// Turns a number into one of the unit, for one.
    Number scale = 1;
};

Qualifier qualifier_of(std::string_view header, bool is_money);

/// What a file is for; nothing for a bill.
using FileKind = std::optional<SideFile::Kind>;

/// An item list is meant for every role, and a list of stock or prices for its own.
bool is_meant_for(FileKind kind, std::size_t role);

/// An item's id goes by its name, so that the book can be filled from several bills, and before
/// them.
struct ItemBook {
    struct Place {
        const std::string* file = nullptr;
        std::size_t line = 0;
    };

    /// The source of an item whose cell is not understood.
    static constexpr int unknown_source = -1;

    /// Whose word on a fact counts: the later of these.
    enum class Authority : std::uint8_t { none, bill, other_side_file, own_side_file };

    struct Fact {
        std::optional<Number> value = {};
        Place place = {};
        Authority authority = Authority::none;
        /// Of a lead time.
        bool is_in_working_days = false;
    };

    struct Breaks {
        /// By the least quantity for each.
        std::map<Number, Fact> prices;
        /// The header is a bare quantity or a minimum order, so the rows may be no breaks at all.
        bool is_unsure = false;
        /// The first price is for smaller orders too.
        bool first_is_open = false;
    };

    struct OwnUnit {
        const Unit* unit = nullptr;
        Place place;
        /// The kind of file that gave it.
        FileKind giver = {};
        /// Where a row has the item in a unit of another size, if any does.
        Place converted = {};
        /// Where it has a price or an amount with no unit, if anywhere.
        Place bare = {};
        bool has_recipe_unit = false;
    };

    Vertex id_of(std::string_view name) { return index.find_or_add(names, key_of(name)); }
    std::string key_of(std::string_view name) const;
    const Unit& unit_spelt(std::string_view spelling);
    /// The options ask for one, or a lead time does.
    bool has_calendar() const {
        return working_days > 0 ||
               std::ranges::any_of(facts[item_role::lead_time], &Fact::is_in_working_days);
    }

    /// Which roles are looked for.
    bool has_details = false;
    bool has_lead_times = false;
    /// There is one bill and no item list, so an item's vertex can be its id, and no name is kept.
    bool is_by_vertex = false;
    /// The days in one step of the plan's time; 0 for periods of unknown length.
    int period = 0;
    bool has_dates = false;
    /// Those in a week, if the options ask for a calendar; otherwise 0.
    int working_days = 0;
    bool has_loose_names = false;
    /// PlanOptions::days, by loose form.
    std::map<std::string, Number> days = {};
    /// The names that the demand asks for.
    std::set<std::string, std::less<>> demanded = {};
    /// By key_of(), the materials of the rows that do not count.
    std::set<std::string, std::less<>> left_out = {};
    /// Their products, each with a line.
    std::map<std::string, std::size_t, std::less<>> lost_parts = {};

    /// The headers that the options choose rows by, and under which some bill has such a row.
    std::set<std::string> met_headers = {};

    /// By id, but each only as long as it must be.
    std::vector<std::string> names = {};
    std::vector<OwnUnit> units = {};
    std::array<std::vector<Fact>, item_role::unit> facts = {};
    std::map<Vertex, Breaks> breaks = {};
    /// The first that a list of items or prices gives, in its loose form.
    std::map<Vertex, std::pair<std::string, Place>> named_suppliers = {};
    std::vector<std::string> descriptions = {};
    std::vector<std::string> suppliers = {};

    NameIndex index = {};
    std::set<std::string> files = {};
    std::map<std::string, Unit, std::less<>> spelt_units = {};
    std::string currency = {};
    Place currency_place = {nullptr, 0};
    /// A file that is given under two options has its stock counted once.
    std::set<std::string> stock_columns = {};
    bool has_converted = false;
    /// A file is meant for prices.
    bool has_price_list = false;
    /// Prices decide the plan, so one that is in doubt cannot be passed over.
    bool chooses = false;
    /// See Input::recipes.
    std::vector<recipes::Recipe> recipes = {};
};

std::vector<Role> with_item_roles(std::vector<Role> roles, FileKind kind,
                                  const ReadOptions& options);

/// Appends the item roles to a file's own, and finds the header for all.
Header find_item_columns(const Sheet& sheet, std::vector<Role>& roles, FileKind kind,
                         const ItemBook& book, const ReadOptions& given,
                         bool are_chosen_required = true);

/// Of the row in hand, in steps of the plan's time.
ItemBook::Fact read_lead_time(RowReader& rows, std::size_t role, std::string_view unit_cell,
                              const ItemBook& book);

/// `steps`, with the days that the row's other cells add to the lead time.
ItemBook::Fact with_more_days(RowReader& rows, std::size_t role, Number steps, bool is_working,
                              const ItemBook& book);

/// Makes the unit on this row of an item list the item's own. That must come before all else.
void take_own_unit(const RowReader& rows, std::string_view name, ItemBook& book);

/// Copies into the book what the rows of one file say. Its roles end in the item roles.
class ItemReader {
public:
    ItemReader(RowReader& rows, FileKind kind, ItemBook& book, Origin& report);

    /// Takes all that the row says of the item. The number in the column of `amount_role`, if any,
    /// must be the last that was read. Gives what turns it into the item's own unit.
    Number take(std::string_view name, Vertex item, std::size_t amount_role) {
        if (has_no_item_facts_ && rows_.unit().empty() && !rows_.has_meanings()) {
            mark(is_bare_, item);
            return 1;
        }
        return take_cells(name, item, amount_role);
    }
    /// The same for a bill's yield, or its lack of one. `own_unit` is what the yield's cell names.
    Number take_yield(std::string_view name, Vertex item, std::string_view own_unit);
    bool has_recipe_units() const;
    /// What the header of that role multiplies its numbers by.
    const Number& stated_scale(std::size_t role) const { return qualifiers_[role].scale; }
    void take_phantom(std::string_view name, Vertex item);

    /// Asks for the memory that take() will read for the item, which may be `none`.
    void foresee(Vertex item) const {
        if (book_.is_by_vertex && item < book_.units.size()) {
            __builtin_prefetch(&book_.units[item]);
        }
    }

private:
    Vertex enter(std::string_view name, Vertex item);
    Number take_cells(std::string_view name, Vertex item, std::size_t amount_role);
    std::string_view unit_of(std::size_t role, Number& scale) const;
    Number factor(Vertex id, std::size_t role);
    Number convert(Vertex id, std::string_view spelling);
    void require_all_or_no_units(Vertex id, Vertex item, bool has_unit);

    void take_details(Vertex id);
    void require_one_supplier(Vertex id);
    void try_column(std::size_t fact);
    ItemBook::Fact read_cell(std::size_t fact);
    bool is_in_one_currency(std::size_t fact);
    void take_fact(ItemBook::Fact& known, std::size_t fact, ItemBook::Fact said);
    ItemBook::Fact& place_of_price(Vertex id);
    void add_stock(ItemBook::Fact& stock, const Number& amount);

    std::string_view text(std::size_t role) const { return rows_.text(first_ + role); }
    ItemBook::Place here() const { return {file_, rows_.line()}; }
    std::string where(ItemBook::Place place) const;
    /// The setting that leaves the column out.
    Setting without(std::size_t role) const;
    void warn_once(std::string_view topic, const Message& message);

    RowReader& rows_;
    FileKind kind_;
    ItemBook& book_;
    Origin& report_;
    const std::string* file_;
    std::size_t first_;
    /// Of the row's item, during take().
    std::string_view name_;
    /// Those that the file has.
    std::vector<std::size_t> facts_;
    /// By role.
    std::vector<Qualifier> qualifiers_;
    /// By the file's own number for an item: some row gives it an amount with no unit, and one
    /// with.
    std::vector<bool> is_bare_;
    std::vector<bool> is_measured_;
    bool has_no_item_facts_ = true;
};

/// Fills in the problem's stock, prices and rules, and the details that its answers show.
void add_items(const ItemBook& book, Input<requirements::Problem>& input);

}  // namespace potentia::io::detail
