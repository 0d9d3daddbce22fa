#pragma once

// One file beside a bill. All that throws here throws InputError.

#include <potentia/io/text/dates.hpp>
#include <potentia/task/requirements/plan/items.hpp>

namespace potentia::io::detail {

namespace list_role {
enum : std::size_t { item, amount, date };
}

/// With its columns found. A demand with its dates across the top has a row for each cell, and so
/// do prices with their breaks there.
struct List {
    List(const SideFile& file, const ItemBook& book, DateOrder order);

    bool has_amounts() const {
        return kind == SideFile::Kind::demand || kind == SideFile::Kind::receipts;
    }
    RowReader rows(Origin* report = nullptr) const {
        return {sheet, roles, header, options, report};
    }

    SideFile::Kind kind;
    ReadOptions options;
    Sheet sheet;
    std::vector<Role> roles;
    Header header;
    DateReader dates;
};

/// Finds a list's items in the bill, and keeps count of those that it lacks.
class ItemFinder {
public:
    /// The graph must outlive this.
    ItemFinder(const Digraph& graph, Names names);

    /// If the column for items names none of the bill's and another does, takes that one or advises
    /// it.
    void find_column(List& list) const;
    /// For the row in hand. Nothing if the bill lacks it, unless it `is_needed`.
    std::optional<Vertex> find(const RowReader& rows, bool is_needed);
    /// Of a row that is left out: the list knows its item all the same.
    void pass(const RowReader& rows);
    /// After a list's last row: refuses names that may be the bill's, and tells of the others.
    void conclude(const RowReader& rows, bool may_all_be_foreign, Origin& origin);

    const VertexFinder exact;

private:
    std::optional<Vertex> named(std::string_view cell) const;

    const Digraph& graph_;
    /// Odoo calls an item "[SOY] Soy wax" in a bill, and "SOY" elsewhere. `none` if two share a
    /// code.
    std::map<std::string, Vertex, std::less<>> by_code_;
    Names names_;
    std::map<std::string, Vertex> loose_;
    std::optional<NearNames> near_;
    /// Of the list in hand. Each foreign name has its first line.
    std::vector<bool> is_listed_;
    std::map<std::string, std::size_t> foreign_;
    std::string last_name_;
};

/// It is a demand whose rows are customers' orders.
bool lists_orders(const List& list);

/// Refuses a list that has reserved some stock of an item which, by `ordered`, an order asks for.
void refuse_double_claims(const List& list, std::span<const Number> ordered, ItemFinder& finder);

/// Each row is a day, or a range of days. The file needs no header.
std::vector<Day> read_holidays(const SideFile& file, DateOrder order, Origin& report);

struct OpenOrder {
    requirements::Dated receipt;
    bool has_day = false;
    /// What its row says.
    WorkOrders state = WorkOrders::unstated;
    std::optional<Day> release = {};
    ItemBook::Place place = {};
};

/// Adds to the demand the materials of those that make their item, and have not started. One whose
/// row does not say is as `otherwise`, or else has started if it was to be released before `start`.
void add_work_orders(std::span<const OpenOrder> orders, WorkOrders otherwise,
                     std::optional<Day> start, Input<requirements::Problem>& input);

}  // namespace potentia::io::detail
