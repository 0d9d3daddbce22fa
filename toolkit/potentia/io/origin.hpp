#pragma once

#include <potentia/graph/digraph.hpp>
#include <potentia/io/input_error.hpp>
#include <potentia/io/read_options.hpp>
#include <potentia/io/source.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace potentia::io {

/// Of a date such as 3/4/27. By default, the other dates of its file must settle that.
enum class DateOrder { day_first, month_first, year_first, by_file };

/// What the CSV answer to a bill shows.
struct PlanView {
    enum class Rows { all, needed, buy, make };

    Rows only = Rows::all;
    /// Instead of the plan: the uses of this item, or the dated orders.
    std::optional<Vertex> explain = {};
    bool lists_orders = false;
    /// Days are dates, counted from 1 January 1970, and not the numbers of periods.
    bool has_dates = false;
    /// For reading an answer whose dates a spreadsheet has respelt.
    DateOrder date_order = DateOrder::by_file;
    /// No prices were asked for but by a column, so an answer need have no costs.
    bool are_costs_optional = false;
};

/// The file that a problem came from, and where each arc stands in it, so that the library's
/// errors can be given a line.
class Origin {
public:
    std::string file;
    InputFormat format = InputFormat::plain;
    /// What may not have been read as its author meant. Each is "FILE:LINE: warning: ...".
    std::vector<std::string> warnings;
    /// The same, for a front end that spells settings in its own way.
    std::vector<Message> warning_messages;
    /// By vertex, the label that DOT, GraphML or JSON gives it. Empty if no vertex has one.
    std::vector<std::string> labels;

    /// DOT input is kept, so that a drawing can have its attributes.
    std::shared_ptr<const Source> dot;
    /// What locate() adds to a CycleError and to a ConflictError: how the user can get past it.
    std::string cycle_advice;
    std::string conflict_advice;

    /// How the files were read, for the user to see: such as {"header", "line 3"}.
    std::vector<std::pair<std::string, std::string>> facts;
    /// CSV answers have the column `label`.
    bool shows_labels = false;
    /// The graph is a Markov chain, so answers have the column `class`.
    bool is_markov = false;
    /// Further columns of CSV answers: a header, and text by vertex.
    std::vector<std::pair<std::string, std::vector<std::string>>> carried;
    /// What the user should know of the reading, though nothing is in doubt.
    std::vector<Message> notes;
    PlanView view;

    void warn(std::size_t line, const Message& message) { warn(file, line, message); }
    void warn(const std::string& other_file, std::size_t line, const Message& message);

    /// The arcs that follow are in the file of `part`, whose warnings and facts are taken over.
    void begin_part(const Origin& part);
    const std::string& file_of(ArcIndex arc) const;

    /// Notes the line of the next arc; 0 if the format's library does not tell.
    void add_arc(std::size_t line) {
        if (runs_.empty() || line != next_line_) {
            runs_.push_back({arc_count_, line});
        }
        next_line_ = line + 1;
        ++arc_count_;
    }

    /// 0 if it is not known.
    std::size_t line(ArcIndex arc) const;

    /// `error`, placed at the last line that holds one of its arcs.
    InputError locate(const Error& error, const Message& advice = {}) const;

    /// Does `work`, and gives a place to any Error that has none yet: it is thrown again as that
    /// InputError, with any `advice` for it, and is still of its own kind too.
    template <class Work>
    auto locating(Work work, const std::function<Message(const Error&)>& advice = {}) const {
        try {
            return work();
        } catch (const InputError&) {
            throw;
        } catch (const Error& error) {
            throw_located(error, advice ? advice(error) : Message());
        }
    }

private:
    [[noreturn]] void throw_located(const Error& error, const Message& advice) const;

    /// Arcs on consecutive lines. Most files are one run.
    struct Run {
        ArcIndex first_arc;
        std::size_t first_line;
    };

    std::vector<Run> runs_;
    /// Of several files: each one's first arc, and its name.
    std::vector<std::pair<ArcIndex, std::string>> parts_;
    ArcIndex arc_count_ = 0;
    std::size_t next_line_ = 0;
};

}  // namespace potentia::io
