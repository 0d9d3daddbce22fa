#pragma once

// The steps from the sheets of a bill to its table. All of them throw InputError.

#include <potentia/io/table/table.hpp>
#include <potentia/task/requirements/plan/items.hpp>

namespace potentia::io::detail {

namespace bill_role {
enum : std::size_t { material, product, quantity, yield, scrap, level, recipe, yield_unit };
}

/// The extras of a bill's table. A share is a yield in percent, which may be the line's own.
namespace bill_extra {
enum : std::size_t { yield, scrap, fixed, share, count };
}

/// What a line takes for each unit of its quantity. A share of 0 is refused elsewhere.
inline Number with_losses(const std::optional<Number>& scrap, const std::optional<Number>& share) {
    return (100 + scrap.value_or(0)) / 100 / (share > 0 ? *share : 1);
}

struct BillLayout {
    /// In the order of bill_role, and then of item_role.
    std::vector<Role> roles;
    Header header;
    /// The levels are places in an outline, even if none has a point.
    bool has_places = false;
    /// What the headers say of an indented bill.
    Quantities quantities = Quantities::unstated;
};

/// If it is a circuit board's, with any names and quantities that it lacks, which `options` then
/// choose.
Sheet as_board(Sheet sheet, ReadOptions& options);

/// If its rows have their materials side by side, under numbered headers: with a row for each.
/// `options` then choose those headers without their numbers.
Sheet with_slots_down(const Sheet& sheet, ReadOptions& options);

/// If it has no quantities but under the names of products that are demanded: with a row for each
/// cell. `options` then choose its columns.
Sheet with_products_down(const Sheet& sheet, const ItemBook& book, ReadOptions& options);

BillLayout find_layout(const Sheet& sheet, const ReadOptions& options, Quantities quantities,
                       const ItemBook& book);

inline constexpr const char* typed_levels = "indented names";

/// For a sheet with no product and no level: the same with a column of levels, which `options` then
/// choose, if its names are indented or its products head blocks of rows.
std::optional<Sheet> with_typed_levels(const Sheet& sheet, const Header& header,
                                       const ItemBook& book, ReadOptions& options);

/// For such a sheet too: the header of a column whose cells show it to be the
/// product; empty if none. It refuses one that only may be either.
std::string product_by_cells(const RowReader& rows, const std::string& only_product,
                             const ItemBook& book);

/// Refuses "Makes 24" above a table that has no yields.
void require_no_yield_in_titles(const Sheet& sheet, const Header& header,
                                const ReadOptions& options);

/// Refuses a column that has the names by which the products go, if the material's has none.
void require_materials_as_products_go(const RowReader& rows);

/// Refuses a column of numbers that stands with the product, and has one for each.
void require_no_spare_yield(const RowReader& rows);

/// Refuses a price or a stock that goes with the product, and so may not be the row's material's.
void require_facts_of_materials(const RowReader& rows);

struct Line {
    Number quantity = 1;
    std::array<std::optional<Number>, bill_extra::count> extras = {};
};

/// Reads the row in hand, and puts what it says of its items into the book.
class LineReader {
public:
    LineReader(RowReader& rows, ItemBook& book, TableBuilder& table);

    /// Its part number, or else its description.
    std::string_view material() {
        const std::string_view cell = rows_.text(bill_role::material);
        return products_.empty() &&
                       (cell.size() > 4 || (description_ == no_column && !cell.empty())) &&
                       !is_ditto(cell)
                   ? cell
                   : material_by_other_cells();
    }
    /// For a row that does not count, whose product is `whole`.
    void leave_out(std::string_view whole);
    /// All but the yield.
    Line read(Vertex part, bool may_lack_quantity = false);
    bool has_yields() const { return rows_.has(bill_role::yield) || items_.has_recipe_units(); }
    void read_yield(Line& line, Vertex maker);
    ItemReader& items() { return items_; }
    void allow_signs() { is_signed_ = true; }

private:
    std::string_view material_by_other_cells();
    /// A fixed amount is converted by the quantity's factor, but is not for each hundred.
    Number for_one_order(const Number& factor);
    void read_scrap(Line& line, const Number& factor, bool is_fixed);

    RowReader& rows_;
    ItemBook& book_;
    ItemReader items_;
    TableBuilder& table_;
    std::size_t description_ = no_column;
    /// If the material is joined from several columns, and the product is not: the first of those,
    /// and the products, which go by it alone.
    std::size_t plain_name_ = no_column;
    std::set<std::string, std::less<>> products_;
    std::vector<std::size_t> traits_;
    /// By the description that stands for a number, and a trait: its first cell and line.
    std::map<std::pair<std::string, std::size_t>, std::pair<std::string, std::size_t>> described_;
    bool may_be_share_ = true;
    bool is_signed_ = false;
    bool is_in_percent_ = false;
    /// By product: some quantity so far is a percentage; and its yield is an amount.
    std::vector<bool> has_shares_;
    std::vector<bool> has_batches_;
    /// Neither its header nor an option says that it is a percentage.
    bool is_scrap_bare_ = true;
};

void add_line(Vertex part, Vertex whole, const Line& line, TableBuilder& table);

/// For a sheet with no levels. `only_product` is for one with no column of products either.
void read_flat(RowReader& rows, const std::string& only_product, ItemBook& book,
               TableBuilder& table);

/// Instead, if the sheet marks outputs, or names recipes among which the plan chooses. For a choice
/// they go into the book. False if it does neither.
bool read_recipes(const Sheet& sheet, RowReader& rows, ItemBook& book, TableBuilder& table);

/// A recipe's name, such as "standard", that any product may have for one of its own.
bool is_common_label(std::string_view name);

/// After read_flat(). Some exports list a sub-assembly's parts wherever it is used. Gives, by arc,
/// whether it is in a later listing; nothing if none is.
std::vector<bool> repeated_listings(const RowReader& rows, Listings listings, TableBuilder& table);

struct OutlineRow : Line {
    std::size_t line = 0;
    std::uint32_t level = 0;
    Vertex item = none;
    /// What the parent column says, if anything.
    Vertex parent = none;
    /// The positions of the rows directly under this one.
    std::vector<std::size_t> children = {};
    bool is_top = false;
};

struct Outline {
    /// In the file's order, and then a row of level 0 for each product that only the parent column
    /// names.
    std::vector<OutlineRow> rows;
    /// The first line that is not under its parent, if the rows are sorted some other way.
    /// Then every row but the top ones has a parent.
    std::size_t unsorted_line = 0;
    /// Its header is that of a report that multiplies the quantities through, as SAP's does.
    bool is_explosion = false;
};

/// Adds the items to `table`. Unless `top_product` is empty, top rows below level 0 are its parts.
Outline read_outline(const Sheet& sheet, const BillLayout& layout, RowReader& rows,
                     const std::string& top_product, ItemBook& book, TableBuilder& table);

/// By item: 1 if no other item uses it, and otherwise 0.
std::vector<Number> one_of_each_product(const Digraph& graph);

/// An indented export lists a sub-assembly with its parts wherever it is used. Its recipe counts
/// once. Gives, by item, what the top rows ask for; nothing if they do not say.
std::vector<Number> add_outline(const Outline& outline, Quantities quantities, const ItemBook& book,
                                TableBuilder& table);

struct Bill {
    Table table;
    /// By item; empty if the file does not say.
    std::vector<Number> demand = {};
    /// The product that only the file's name gives, if any.
    Vertex named_for = none;
    std::vector<bool> is_repeat = {};
};

/// A recipe that several bills have counts once.
Table merge_bills(std::vector<Bill> bills, const Schema& schema, Names alike, const ItemBook& book);

/// By item; empty if none is stated. Those of single lines go into their quantities. Throws Error.
std::vector<Number> settle_yields(Table& table);

/// The graph and its recipes. What the rows say of their items goes into `book`.
Input<requirements::Problem> read_bills(std::span<const Source> sources, ReadOptions options,
                                        const PlanOptions& plan, ItemBook& book);

}  // namespace potentia::io::detail
