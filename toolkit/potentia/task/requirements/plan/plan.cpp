// The files that go with a bill of materials: items, stock, prices, demand and receipts.

#include <potentia/io/text/unicode.hpp>
#include <potentia/task/requirements/bill/bill.hpp>
#include <potentia/task/requirements/plan/list.hpp>

#include <algorithm>

namespace potentia::io {
namespace {

using namespace detail;
using Kind = SideFile::Kind;
using requirements::Calendar;
using requirements::Problem;

class PlanReader {
public:
    PlanReader(std::span<const SideFile> files, const PlanOptions& plan, const ReadOptions& options,
               std::size_t bills)
        : plan_(plan), options_(options) {
        const auto has = [&](Kind kind) {
            return std::ranges::count(files, kind, &SideFile::kind) > 0;
        };
        book_.has_details = plan.shows_details || plan.lists_orders || has(Kind::items);
        book_.has_lead_times = plan.lists_orders || has(Kind::receipts);
        book_.is_by_vertex = bills <= 1 && options.more_sheets.empty() && !has(Kind::items);
        book_.demanded = {plan.demanded.begin(), plan.demanded.end()};
        book_.chooses = plan.chooses;
        book_.has_loose_names = options.names == Names::loose;
        for (const auto& [text, days] : plan.days) {
            book_.days[loose_form(text)] = days;
        }
        if (plan.date_order != DateOrder::by_file) {
            options_.date_order = plan.date_order;
        }
        for (const SideFile& file : files) {
            if (file.kind == Kind::holidays) {
                holidays_.push_back(&file);
            } else {
                lists_.emplace_back(file, book_, options_.date_order);
            }
        }
        // Stock that may be counted twice is refused in the later file, which is not for it.
        std::ranges::stable_partition(lists_,
                                      [](const List& it) { return it.kind == Kind::stock; });
        if (book_.has_lead_times) {
            survey_dates();
        }
        read_start();
        find_last_day();
        book_.has_dates = days_are_dates_;
        if (demand_has_days_ && (plan.week || !holidays_.empty())) {
            if (!days_are_dates_) {
                throw InputError(say("{} needs dates, but the plan has the numbers of periods",
                                     Setting{plan.week ? "calendar" : "holidays"}));
            }
            book_.working_days = static_cast<int>(week().count());
        }
        for (List& list : lists_) {
            list.options.in_force = options_.in_force;
            for (RowReader rows = list.rows(); list.kind == Kind::demand && rows.next();) {
                book_.demanded.emplace(rows.text(list_role::item));
            }
            for (RowReader rows = list.rows(); list.kind == Kind::items && rows.next();) {
                take_own_unit(rows, composed(rows.text(list_role::item)).value_or(""), book_);
            }
        }
    }

    Input<Problem> read(std::span<const Source> bills) && {
        Input<Problem> input = read_bills(bills, options_, plan_, book_);
        Problem& problem = input.problem;
        if (!plan_.demanded.empty() || std::ranges::count(lists_, Kind::demand, &List::kind) > 0) {
            problem.demand.assign(problem.graph.vertex_count, 0);
            input.has_stated_demand = true;
        }
        input.recipes = std::move(book_.recipes);
        if (!lists_.empty() || !plan_.stop_at.empty()) {
            ItemFinder finder(problem.graph, options_.names);
            for (const std::string& name : plan_.stop_at) {
                problem.stop_at.push_back(finder.exact.at(name, Setting{"stop_at"}));
            }
            for (List& list : lists_) {
                finder.find_column(list);
                read_list(list, finder, input);
            }
        }
        add_items(book_, input);
        const std::optional<Day> start = schedule_.start;
        settle_schedule(input);
        if (!open_orders_.empty() || std::ranges::any_of(lists_, lists_orders)) {
            add_orders(start, input);
        }
        return input;
    }

private:
    /// Work orders add to the demand. Stock may be reserved for them, as for customers' orders.
    void add_orders(std::optional<Day> start, Input<Problem>& input) {
        const std::vector<Number> before = input.problem.total_demand();
        add_work_orders(open_orders_, plan_.work_orders, start, input);
        std::vector<Number> ordered = input.problem.total_demand();
        if (std::ranges::none_of(lists_, lists_orders)) {
            std::ranges::transform(ordered, before, ordered.begin(), std::minus());
        }
        ItemFinder finder(input.problem.graph, options_.names);
        for (const List& list : lists_) {
            refuse_double_claims(list, ordered, finder);
        }
    }

    Calendar::Week week() const { return plan_.week.value_or(Calendar::monday_to_friday); }

    void add_calendar(Origin& origin) {
        std::vector<Day> days_off;
        for (const SideFile* file : holidays_) {
            std::ranges::copy(read_holidays(*file, options_.date_order, origin),
                              std::back_inserter(days_off));
        }
        if (book_.working_days == 0) {
            origin.tell(
                "",
                say("lead times in working days count Monday to Friday; {} and {} give other days",
                    Setting{"calendar"}, Setting{"holidays"}));
        }
        schedule_.calendar = Calendar(week(), std::move(days_off));
    }

    void read_start() {
        if (plan_.start.empty()) {
            return;
        }
        DateReader start(options_.date_order);
        days_are_dates_ |= start.note(plan_.start);
        try {
            schedule_.start = start.read(plan_.start, days_are_dates_);
        } catch (const Error& error) {
            throw InputError(say("{}: {}", Setting{"start"}, error.message()));
        }
        if (days_are_dates_) {
            options_.in_force = {*schedule_.start, *schedule_.start, true};
        }
    }

    /// Rows must be in force until then.
    void find_last_day() {
        for (List& list : lists_) {
            if (list.kind != Kind::demand || !list.header.has(list_role::date) ||
                !days_are_dates_) {
                continue;
            }
            for (RowReader rows = list.rows(); !demand_has_days_ && rows.next();) {
                list.dates.note(rows.text(list_role::date));
            }
            for (RowReader rows = list.rows(); rows.next();) {
                if (demand_has_days_ || is_date(rows.text(list_role::date))) {
                    options_.in_force.last = std::max(options_.in_force.last, day_of(list, rows));
                }
            }
        }
    }

    Day day_of(const List& list, const RowReader& rows) const {
        const std::string_view date = rows.required_text(list_role::date);
        try {
            return list.dates.read(date, days_are_dates_);
        } catch (const Error& error) {
            rows.fail(error.message());
        }
    }

    /// Lead times can be read only once it is known what time is counted in.
    void survey_dates() {
        days_are_dates_ = DateReader().note(plan_.start);
        bool has_periods = !plan_.start.empty();
        const List* differing = nullptr;
        for (List& list : lists_) {
            if (!list.header.has(list_role::date)) {
                continue;
            }
            RowReader rows = list.rows();
            while (rows.next()) {
                days_are_dates_ |= list.dates.note(rows.text(list_role::date));
                has_periods = true;
            }
            const std::string_view heading = rows.heading(list_role::date);
            const int period = header_fits(heading, "week")  ? 7
                               : header_fits(heading, "day") ? 1
                                                             : book_.period;
            differing = book_.period != 0 && period != book_.period ? &list : differing;
            book_.period = period;
            demand_has_days_ |= list.kind == Kind::demand;
        }
        if (differing != nullptr && !days_are_dates_) {
            throw InputError(
                differing->sheet.file, differing->header.line,
                "one file counts weeks and another days; count both alike, or give dates");
        }
        book_.period = days_are_dates_ || !has_periods ? 1 : book_.period;
        // Without orders to list, the start only says what is in force, and what has begun.
        demand_has_days_ |= !plan_.start.empty() && plan_.lists_orders;
        if (plan_.lists_orders && !demand_has_days_) {
            throw InputError(
                say("orders need dates; give {} with a column 'date', name that column with {}, or "
                    "give {} for when all is due",
                    Setting{"demand_file", "FILE"}, column_for("demand.date"),
                    Setting{"start", "DATE"}));
        }
    }

    void read_list(const List& list, ItemFinder& finder, Input<Problem>& input) {
        Origin& origin = input.origin;
        origin.facts.emplace_back(list.options.side_name + " file", list.sheet.file);
        RowReader rows = list.rows(&origin);
        if (list.has_amounts() || list.kind == Kind::stock) {
            require_no_spare_marks(rows, list.has_amounts() ? std::size_t{list_role::amount}
                                                            : role_of_fact(rows, item_role::stock));
        }
        if (list.kind == Kind::items || list.kind == Kind::prices) {
            require_no_spare_units(rows);
        }
        if (list.kind == Kind::items || list.kind == Kind::stock) {
            require_no_spare_numbers(rows, list.kind == Kind::stock);
        }
        ItemReader items(rows, list.kind, book_, origin);
        if (list.has_amounts() && demand_has_days_) {
            require_due_dates(list, rows);
        }
        while (rows.step()) {
            if (!rows.counts()) {
                finder.pass(rows);
                continue;
            }
            const std::optional<Vertex> item = finder.find(rows, list.kind == Kind::demand);
            if (!item) {
                continue;
            }
            rows.require_clear();
            const std::string name = input.problem.graph.name(*item);
            if (!list.has_amounts()) {
                items.take(name, *item, no_column);
                continue;
            }
            const Number amount = rows.required_number(list_role::amount);
            if (amount < 0) {
                rows.fail(
                    say("the quantity of {} is {}; make it 0 or more", excerpt(name), amount));
            }
            add_amount(list, rows, {*item, 0, amount * items.take(name, *item, list_role::amount)},
                       input.problem);
        }
        finder.conclude(rows, list.kind == Kind::receipts, origin);
    }

    /// Another column of dates may be the one, if there is none, or only one that may be the
    /// order's own.
    static void require_due_dates(const List& list, const RowReader& rows) {
        const bool has_date = rows.has(list_role::date);
        auto others = rows.spare_columns(
            [](std::size_t /*column*/, std::string_view cell) { return is_date(cell); });
        std::erase_if(others, [&](std::size_t at) {
            return has_words(
                list.header.names[at],
                "order*/created/entered/placed/modified/updated/document/start/release");
        });
        if (has_date ? !others.empty() && header_fits(rows.heading(list_role::date), "date")
                     : !others.empty() || list.kind == Kind::receipts) {
            throw InputError(
                rows.file(), list.header.line,
                say("no header says when each row is due; give {}{}",
                    column_for(list.roles[list_role::date].prefix + "date",
                               others.empty() ? "HEADER" : list.header.names[others[0]]),
                    others.empty()
                        ? Message()
                        : say(" if that column does, or {} if not", rows.ignoring(others[0]))));
        }
    }

    void add_amount(const List& list, const RowReader& rows, requirements::Dated entry,
                    Problem& problem) {
        const bool has_day = (demand_has_days_ || (list.kind == Kind::receipts && schedule_.start &&
                                                   !rows.text(list_role::date).empty())) &&
                             rows.has(list_role::date);
        entry.day = has_day ? day_of(list, rows) : 0;
        if (list.kind == Kind::demand && !has_day) {
            problem.demand[entry.item] += entry.quantity;
            return;
        }
        if (list.kind == Kind::receipts && !rows.says("purchase")) {
            const std::optional<Number> release =
                days_are_dates_ ? rows.says("release") : std::nullopt;
            open_orders_.push_back(
                {entry,
                 has_day,
                 rows.says("started") || rows.says("done") ? WorkOrders::started
                 : rows.says("unstarted")                  ? WorkOrders::unstarted
                                                           : WorkOrders::unstated,
                 release ? std::optional(static_cast<Day>(release->to_int64().value_or(0)))
                         : std::nullopt,
                 {&*book_.files.insert(rows.file()).first, rows.line()}});
        }
        (list.kind == Kind::demand ? schedule_.demand : schedule_.receipts)
            .push_back(std::move(entry));
    }

    void settle_schedule(Input<Problem>& input) {
        Problem& problem = input.problem;
        input.view.lists_orders = plan_.lists_orders;
        input.view.has_dates = days_are_dates_;
        input.view.date_order = options_.date_order;
        const bool has_first_day =
            schedule_.start || !schedule_.demand.empty() || !schedule_.receipts.empty();
        if (plan_.lists_orders && !has_first_day) {
            const auto empty = std::ranges::find_if(lists_, [](const List& it) {
                return it.kind == Kind::demand && it.header.has(list_role::date);
            });
            throw InputError(empty->sheet.file, empty->header.line,
                             say("the demand has no rows, so the plan has no first date; add the "
                                 "demand, or give {}",
                                 Setting{"start", "DATE"}));
        }
        if (demand_has_days_ && has_first_day) {
            if (book_.has_calendar()) {
                add_calendar(input.origin);
            }
            problem.schedule = std::move(schedule_);
        } else if (!schedule_.receipts.empty()) {
            input.origin.note("", "the demand has no dates, so every open order counts as stock");
            problem.stock.resize(problem.graph.vertex_count);
            for (const auto& [item, day, quantity] : schedule_.receipts) {
                problem.stock[item] += quantity;
            }
        } else if (!demand_has_days_ &&
                   std::ranges::any_of(
                       lists_, [](const List& it) { return it.header.has(list_role::date); }) &&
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
    ReadOptions options_;
    ItemBook book_;
    std::vector<List> lists_;
    std::vector<const SideFile*> holidays_;
    requirements::Schedule schedule_;
    bool demand_has_days_ = false;
    bool days_are_dates_ = false;
    std::vector<OpenOrder> open_orders_;
};

}  // namespace

Input<Problem> read_plan(std::span<const Source> bills, std::span<const SideFile> side_files,
                         const ReadOptions& options, const PlanOptions& plan) {
    return PlanReader(side_files, plan, options, bills.size()).read(bills);
}

template <>
Input<Problem> read(const Source& source, const ReadOptions& options) {
    return read_plan({&source, 1}, {}, options);
}

}  // namespace potentia::io
