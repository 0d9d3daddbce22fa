// The files that go with a bill of materials: items, stock, prices, demand and receipts.

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/vocabulary.hpp>
#include <potentia/io/text/dates.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill.hpp>

#include <algorithm>

namespace potentia::io {
namespace {

using namespace detail;
using Kind = SideFile::Kind;
using requirements::Problem;

enum : std::size_t { item_column, amount_column, date_column };

constexpr std::size_t most_near_misses = 10;

/// One side file, with its columns found.
struct List {
    List(const SideFile& file, const ItemBook& book, DateOrder order)
        : kind(file.kind),
          options(file.options),
          sheet(open_table(file.source, options)),
          dates(order) {
        roles = {
            known_role("item"),
            has_amounts() ? known_role(kind == Kind::demand ? "demand" : "receipt") : idle_role(),
            has_amounts() ? known_role("date") : idle_role()};
        for (Role& role : roles) {
            role.prefix = options.prefix('.');
        }
        if (kind == Kind::items) {
            // As in a bill, a part number beats a bare 'item'.
            std::vector<std::string_view>& spellings = roles[item_column].synonyms;
            spellings.insert(spellings.begin(),
                             {"part number|part no|pn", "item code", words::item});
            roles[item_column].cautions = item_list_cautions();
        }
        header = find_item_columns(sheet, roles, kind, book, options);
        std::erase_if(header.match.rivals, [&](const Match::Rival& it) {
            return it.role == date_column && !book.has_lead_times;
        });
    }

    bool has_amounts() const { return kind == Kind::demand || kind == Kind::receipts; }
    RowReader rows(Origin* report = nullptr) const {
        return {sheet, roles, header, options, report};
    }

    Kind kind;
    ReadOptions options;
    Sheet sheet;
    std::vector<Role> roles;
    Header header;
    DateReader dates;
};

class PlanReader {
public:
    PlanReader(std::span<const SideFile> files, const PlanOptions& plan, std::size_t bills)
        : plan_(plan) {
        const auto has = [&](Kind kind) {
            return std::ranges::count(files, kind, &SideFile::kind) > 0;
        };
        book_.has_details = plan.shows_details || has(Kind::items);
        book_.has_lead_times = plan.lists_orders || has(Kind::receipts);
        book_.is_by_vertex = bills <= 1 && !has(Kind::items);
        for (const SideFile& file : files) {
            lists_.emplace_back(file, book_, plan.date_order);
        }
        // The warning of stock that is counted twice comes from the later file, which is not for
        // it.
        std::ranges::stable_partition(lists_,
                                      [](const List& it) { return it.kind == Kind::stock; });
        if (book_.has_lead_times) {
            survey_dates();
        }
        for (const List& list : lists_) {
            for (RowReader rows = list.rows(); list.kind == Kind::items && rows.next();) {
                take_own_unit(rows, composed(rows.text(item_column)).value_or(""), book_);
            }
        }
    }

    Input<Problem> read(std::span<const Source> bills, const ReadOptions& options) && {
        Input<Problem> input = read_bills(bills, options, plan_, book_);
        if (!lists_.empty() || !plan_.stop_at.empty()) {
            const VertexFinder finder(input.problem.graph, "item");
            for (const std::string& name : plan_.stop_at) {
                input.problem.stop_at.push_back(finder.at(name, Setting{"stop_at"}));
            }
            if (std::ranges::count(lists_, Kind::demand, &List::kind) > 0) {
                input.problem.demand.assign(input.problem.graph.vertex_count, 0);
            }
            for (const List& list : lists_) {
                read_list(list, finder, input);
            }
        }
        add_items(book_, input);
        settle_schedule(input);
        return input;
    }

private:
    /// Lead times can be read only once it is known what time is counted in.
    void survey_dates() {
        DateReader start(plan_.date_order);
        has_dates_ = start.note(plan_.start);
        bool has_periods = !plan_.start.empty();
        for (List& list : lists_) {
            if (!list.header.has(date_column)) {
                continue;
            }
            RowReader rows = list.rows();
            while (rows.next()) {
                has_dates_ |= list.dates.note(rows.text(date_column));
                has_periods = true;
            }
            const std::string_view heading = rows.heading(date_column);
            book_.period = header_fits(heading, "week")  ? 7
                           : header_fits(heading, "day") ? 1
                                                         : book_.period;
            is_dated_ |= list.kind == Kind::demand;
        }
        book_.period = has_dates_ || !has_periods ? 1 : book_.period;
        if (!plan_.start.empty()) {
            is_dated_ = true;
            try {
                schedule_.start = start.read(plan_.start, has_dates_);
            } catch (const Error& error) {
                throw InputError(say("{}: {}", Setting{"start"}, error.message()));
            }
        }
        if (plan_.lists_orders && !is_dated_) {
            throw InputError(
                say("orders need dates; give {} with a column 'date', name that column with {}, or "
                    "give {} for when all is due",
                    Setting{"demand_file", "FILE"}, column_for("demand.date"),
                    Setting{"start", "DATE"}));
        }
    }

    void read_list(const List& list, const VertexFinder& finder, Input<Problem>& input) {
        Origin& origin = input.origin;
        const Digraph& graph = input.problem.graph;
        origin.facts.emplace_back(list.options.side_name + " file", list.sheet.file);
        RowReader rows = list.rows(&origin);
        ItemReader items(rows, list.kind, book_, origin);
        tell_of_spare_columns(list, rows, origin);
        std::vector<std::pair<std::string, std::size_t>> foreign;
        bool has_any = false;
        while (rows.next()) {
            const std::string_view name = rows.required_text(item_column);
            const std::optional<Vertex> item = list.kind == Kind::demand
                                                   ? finder.at(name, rows.file(), rows.line())
                                                   : finder.find_cell(name);
            has_any |= item.has_value();
            if (!item) {
                foreign.emplace_back(name, rows.line());
            } else if (!list.has_amounts()) {
                items.take(graph.name(*item), *item, no_column, 0);
            } else {
                const Number amount = rows.required_number(amount_column);
                if (amount < 0) {
                    rows.fail(
                        say("the quantity of {} is {}; make it 0 or more", excerpt(name), amount));
                }
                add_amount(list, rows,
                           {*item, 0, items.take(graph.name(*item), *item, amount_column, amount)},
                           input.problem);
            }
        }
        if (!has_any && !foreign.empty()) {
            origin.warn(
                rows.file(), 0,
                say("none of its items is in the bill; if another column names them, give {}",
                    column_for(list.roles[item_column].prefix + "item")));
        }
        tell_of_foreign(foreign, list.sheet.file, input);
    }

    /// An item list is there for its columns, so one that is not known may be a rule in other
    /// words.
    void tell_of_spare_columns(const List& list, const RowReader& rows, Origin& origin) const {
        std::vector<std::string> spare = rows.spare_headers();
        const auto date = std::ranges::find_if(
            spare, [](const std::string& it) { return header_fits(it, "*date*|*due*"); });
        if (list.has_amounts() && book_.has_lead_times && !rows.has(date_column) &&
            date != spare.end()) {
            origin.warn(
                rows.file(), list.header.line,
                say("{} is not read; if it says when each row is due, give {}", excerpt(*date),
                    column_for(list.roles[date_column].prefix + "date", *date)));
        }
        std::erase_if(spare, [&](const std::string& it) {
            return !book_.has_lead_times && header_fits(it, "*lead time*");
        });
        if (list.kind == Kind::items && !spare.empty()) {
            origin.note(rows.file(), say("not used: {}; to give a column a role, use {}",
                                         list_of(spare), Setting{"columns", "items.ROLE=HEADER"}));
        }
    }

    void add_amount(const List& list, const RowReader& rows, requirements::Dated entry,
                    Problem& problem) {
        if (list.kind == Kind::demand && !(is_dated_ && rows.has(date_column))) {
            problem.demand[entry.item] += entry.quantity;
            return;
        }
        if (is_dated_) {
            if (!rows.has(date_column)) {
                rows.fail(say("there is no column for the role 'date'; head one 'date', or give {}",
                              column_for("receipts.date")));
            }
            const std::string_view date = rows.required_text(date_column);
            try {
                entry.day = list.dates.read(date, has_dates_);
            } catch (const Error& error) {
                rows.fail(error.message());
            }
        }
        (list.kind == Kind::demand ? schedule_.demand : schedule_.receipts)
            .push_back(std::move(entry));
    }

    void tell_of_foreign(const std::vector<std::pair<std::string, std::size_t>>& foreign,
                         const std::string& file, Input<Problem>& input) {
        if (foreign.empty()) {
            return;
        }
        const std::vector<std::string>& names = input.problem.graph.names;
        const NearNames& near = near_ ? *near_ : near_.emplace(names);
        std::set<std::string_view> distinct;
        std::size_t misses = 0;
        for (const auto& [name, line] : foreign) {
            if (!composed(name)) {
                throw InputError(file, line, encoding_advice());
            }
            const auto like = distinct.insert(name).second ? near.find(name) : std::nullopt;
            if (like && misses++ < most_near_misses) {
                input.origin.warn(
                    file, line,
                    say("the bill has no item {}, so the row is skipped; if it is {}, spell it so",
                        excerpt(name), excerpt(names[*like])));
            }
        }
        const std::string count = text_of("{} item{} that the bill lacks", distinct.size(),
                                          distinct.size() == 1 ? "" : "s");
        input.origin.facts.emplace_back("skipped", count);
        input.origin.note(file, say("skipped {}: {}{}", count, listed(distinct, excerpt, 3),
                                    misses > most_near_misses
                                        ? text_of("; {} are spelt nearly as one of its own", misses)
                                        : ""));
    }

    void settle_schedule(Input<Problem>& input) {
        Problem& problem = input.problem;
        input.view.lists_orders = plan_.lists_orders;
        input.view.has_dates = has_dates_;
        input.view.date_order = plan_.date_order;
        const bool has_first_day =
            schedule_.start || !schedule_.demand.empty() || !schedule_.receipts.empty();
        if (plan_.lists_orders && !has_first_day) {
            const auto empty = std::ranges::find_if(lists_, [](const List& it) {
                return it.kind == Kind::demand && it.header.has(date_column);
            });
            throw InputError(empty->sheet.file, empty->header.line,
                             say("the demand has no rows, so the plan has no first date; add the "
                                 "demand, or give {}",
                                 Setting{"start", "DATE"}));
        }
        if (is_dated_ && has_first_day) {
            problem.schedule = std::move(schedule_);
        } else if (!schedule_.receipts.empty()) {
            input.origin.note("", "the demand has no dates, so every open order counts as stock");
            problem.stock.resize(problem.graph.vertex_count);
            for (const auto& [item, day, quantity] : schedule_.receipts) {
                problem.stock[item] += quantity;
            }
        } else if (!is_dated_ &&
                   std::ranges::any_of(lists_,
                                       [](const List& it) { return it.header.has(date_column); }) &&
                   std::ranges::any_of(problem.rules, &Number::sign,
                                       &requirements::Rules::minimum_order)) {
            input.origin.note(
                "",
                say("all dates are planned as one, with one minimum order for each item; {} plans "
                    "date by date",
                    Setting{"orders"}));
        }
    }

    PlanOptions plan_;
    ItemBook book_;
    std::vector<List> lists_;
    requirements::Schedule schedule_;
    /// The demand has days, and the days are dates.
    bool is_dated_ = false;
    bool has_dates_ = false;
    std::optional<NearNames> near_;
};

}  // namespace

Input<Problem> read_plan(std::span<const Source> bills, std::span<const SideFile> side_files,
                         const ReadOptions& options, const PlanOptions& plan) {
    return PlanReader(side_files, plan, bills.size()).read(bills, options);
}

template <>
Input<Problem> read(const Source& source, const ReadOptions& options) {
    return read_plan({&source, 1}, {}, options);
}

}  // namespace potentia::io
