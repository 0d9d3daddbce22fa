#include <potentia/io/answers/listing.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/requirements/answer.hpp>
#include <potentia/io/requirements/plan/dates.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/requirements/check.hpp>
#include <potentia/requirements/detail/loops.hpp>
#include <potentia/requirements/variants.hpp>

#include <sstream>

namespace potentia::io {
namespace {

using requirements::Problem;
using requirements::Solution;

using Expected = detail::Listing::Expected;

using Status = Verdict::Status;

using Cells = std::vector<std::string>;

/// The rows of CSV under those headers, sorted by their item and their day. Dates and numbers that
/// a spreadsheet has respelt are as we write them.
std::vector<Cells> sorted_rows(const Source& csv, const Cells& headers, const PlanView& view) {
    std::vector<detail::Role> roles;
    for (const std::string& header : headers) {
        const bool is_amount =
            detail::header_fits(header, "quantity|runs|total|gross|stock|make|buy|unit cost|spend");
        roles.push_back(
            {.name = header,
             .kind = is_amount ? detail::Role::Kind::number : detail::Role::Kind::text});
    }
    detail::RowReader rows(detail::open_csv(csv, {}), roles, {});
    const auto due = static_cast<std::size_t>(std::ranges::find(headers, "due") - headers.begin());
    const std::size_t release = due - 1;
    const auto dates = view.has_dates && due < headers.size()
                           ? detail::respelt_dates(rows, {release, due}, view.date_order)
                           : detail::Respellings();
    std::vector<Cells> all;
    while (rows.next()) {
        Cells& cells = all.emplace_back();
        for (std::size_t role = 0; role < roles.size(); ++role) {
            const std::string_view text = rows.text(role);
            const auto date = role == release || role == due ? dates.find(text) : dates.end();
            const bool has_comma = roles[role].is_number() && text.find(',') < text.size();
            cells.push_back(date != dates.end() ? date->second
                            : has_comma         ? rows.required_number(role).decimal()
                                                : std::string(text));
        }
    }
    const std::size_t second = due < headers.size() ? due : 0;
    std::ranges::sort(all, {}, [&](const Cells& it) { return std::tie(it[0], it[second]); });
    return all;
}

/// The verdict on a table whose numbers are right: they must not be said to be in other units.
Verdict with_units(Verdict verdict, const Input<Problem>& input, const Source& answer) {
    const auto& carried = input.origin.carried;
    if (verdict.status != Status::correct || carried.empty() || carried[0].first != "unit") {
        return verdict;
    }
    const detail::Sheet sheet = detail::open_csv(answer, {});
    const std::vector<detail::Role> roles{{"item", {"material", "product", "name"}}, {"unit"}};
    if (!detail::seek_header(sheet, roles, {})) {
        return verdict;
    }
    const detail::VertexFinder finder(input.problem.graph, "item");
    for (detail::RowReader rows(sheet, roles, {}); rows.next();) {
        const std::string& unit =
            carried[0].second[finder.at(rows.text(0), answer.name, rows.line())];
        if (rows.text(1) != unit && csv_text(unit) != rows.text(1)) {
            return {Status::wrong, text_of("the unit of {} is {}, not {}", rows.text(0),
                                           detail::excerpt(unit), detail::excerpt(rows.text(1)))};
        }
    }
    return verdict;
}

/// A proved solution, to hold an answer against that has no proof of its own.
class Reference {
public:
    explicit Reference(const Input<Problem>& input)
        : input_(input), problem_(input.problem), solution_(detail::proved_solution(problem_)) {
        if (!solution_.worths.empty()) {
            const requirements::detail::Loops loops(problem_);
            below_ = loops.below(loops.members);
            above_ = loops.above(loops.members);
        }
    }

    /// For a view of the plan: the answer must have the rows that we would write, in any order.
    Verdict judge_rows(const Source& answer) const {
        std::ostringstream stream;
        write(stream, OutputFormat::csv, input_, solution_);
        const Source ours{"", std::move(stream).str()};
        const auto header = detail::open_csv(ours, {}).open(0);
        header->next();
        Cells headers = header->cells();
        if (!input_.origin.view.explain) {
            headers.resize(headers.size() - input_.origin.carried.size() -
                           (input_.origin.shows_labels ? 1 : 0));
        }
        const std::vector<Cells> right = sorted_rows(ours, headers, {});
        const std::vector<Cells> given = sorted_rows(answer, headers, input_.origin.view);
        const auto is_alike = [&](const Cells& a, const Cells& b) {
            return a[0] == b[0] &&
                   std::ranges::equal(a, b, [&](const auto& one, const auto& other) {
                       const auto number = one == other ? std::nullopt : Number::parse(one);
                       return one == other || (number && Number::parse(other) &&
                                               detail::stands_for(*number, *Number::parse(other),
                                                                  solution_.residual.has_value()));
                   });
        };
        const auto [stray, lacking] = std::ranges::mismatch(given, right, is_alike);
        if (stray == given.end() && lacking == right.end()) {
            return correct();
        }
        const auto row = [](auto at, auto end) {
            return at == end ? "no row" : "the row '" + listed(*at) + "'";
        };
        return {Status::wrong, text_of("the answer has {} where the plan has {}",
                                       row(stray, given.end()), row(lacking, right.end()))};
    }

    Verdict judge_listing(const Source& answer) const {
        std::vector<Expected> columns = csv_columns();
        std::vector<detail::Role> roles;
        roles.reserve(columns.size());
        for (const Expected& column : columns) {
            roles.push_back({.name = column.header, .required = roles.empty()});
        }
        detail::Listing listing(answer, problem_.graph, {"item", {"material", "product", "name"}},
                                roles);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (columns[index].values.empty() && !listing.column(index).empty()) {
                throw InputError(answer.name, 0,
                                 say("its '{}' cannot be judged without {}; give that again",
                                     columns[index].header, Setting{"prices"}));
            }
        }
        if (listing.is_csv()) {
            // A shopping list may leave out what is not bought.
            listing.fill_gaps(0, 0);
        } else if (const auto gap = listing.gap(detail::plain_count(input_))) {
            return *gap;
        }
        Verdict verdict = listing.compare(columns);
        return verdict.status == Status::correct ? correct() : verdict;
    }

    /// Earlier releases rounded every value of a plan in floating point, and gave no bounds.
    bool matches(const Solution& claim) const {
        const auto same = [](const std::vector<Number>& given, const std::vector<Number>& right,
                             const std::vector<bool>& is_fed) {
            Vertex item = 0;
            return std::ranges::equal(given, right, [&](const Number& a, const Number& b) {
                return detail::stands_for(a, b, !is_fed.empty() && is_fed[item++]);
            });
        };
        if (claim.runs.size() != solution_.runs.size() ||
            claim.uses.size() != solution_.uses.size()) {
            return false;
        }
        bool feeds_spend = false;
        for (Vertex item = 0; item < below_.size(); ++item) {
            feeds_spend = feeds_spend || (below_[item] && solution_.buy[item] != 0);
        }
        return same(claim.buy, solution_.buy, below_) &&
               same(claim.gross, solution_.gross, below_) &&
               same(made(claim), made(solution_), below_) &&
               same(detail::spelt_costs(claim), detail::spelt_costs(solution_), above_) &&
               same(claim.uses, solution_.uses, above_) &&
               detail::stands_for(claim.spend, solution_.spend, feeds_spend);
    }

    Verdict correct() const {
        return {Status::correct,
                text_of("the answer matches a proved solution{}",
                        below_.empty() ? "" : ", to nine digits where a loop feeds it")};
    }

private:
    std::vector<Number> made(const Solution& plan) const {
        std::vector<Number> amounts = plan.runs;
        for (Vertex item = 0; item < amounts.size(); ++item) {
            amounts[item] *= problem_.yield(item);
        }
        return amounts;
    }

    /// Only the first is required, and a plain answer is that one.
    std::vector<Expected> csv_columns() const {
        if (problem_.where_used) {
            return {{"quantity", "the use in", detail::uses_above(problem_, solution_), above_}};
        }
        Expected stock{"stock", "the amount to take from stock of", {}, below_};
        Expected make{"make", "the amount to make of", {}, below_};
        Expected spend{"spend", "the spend on", {}, below_};
        for (Vertex item = 0; item < problem_.graph.vertex_count; ++item) {
            const detail::PlanRow row = detail::plan_row(problem_, solution_, item);
            stock.values.push_back(row.stock);
            spend.values.push_back(row.spend.value_or(-1));
            make.values.push_back(row.make);
        }
        spend.values.resize(problem_.prices.size());
        return {{"buy", "the amount to buy of", solution_.buy, below_},
                {"gross", "the gross need for", solution_.gross, below_},
                stock,
                make,
                {"unit cost", "the unit cost of", detail::spelt_costs(solution_), above_},
                spend};
    }

    const Input<Problem>& input_;
    const Problem& problem_;
    Solution solution_;
    /// By item, if there are loops: one feeds its need, and its cost.
    std::vector<bool> below_;
    std::vector<bool> above_;
};

}  // namespace

Verdict verify(const Input<Problem>& input, const Source& answer) {
    if (!detail::is_json(answer)) {
        const Reference reference(input);
        return with_units(detail::has_own_rows(input) ? reference.judge_rows(answer)
                                                      : reference.judge_listing(answer),
                          input, answer);
    }
    const auto [claim, false_flag] = detail::read_json(answer, input);
    if (claim.unit_costs.empty() && !input.problem.prices.empty() &&
        input.origin.view.are_costs_optional) {
        Input<Problem> unpriced = input;
        unpriced.problem.prices.clear();
        return verify(unpriced, answer);
    }
    Verdict verdict = detail::by_certificate(check(input.problem, claim));
    if (verdict.status == Status::correct && !false_flag.empty()) {
        return {Status::wrong, false_flag};
    }
    if (verdict.status == Status::correct) {
        verdict.message +=
            claim.lower.gross.empty() ? "" : ", to within 1e-11 of each value that a loop feeds";
        return verdict;
    }
    // This also refuses a problem that has no solution, for which no answer is to blame.
    const Reference reference(input);
    return false_flag.empty() && claim.residual && claim.lower.gross.empty() &&
                   !input.problem.schedule && !input.problem.can_build && reference.matches(claim)
               ? reference.correct()
               : verdict;
}

}  // namespace potentia::io
