// CSV, on libcsv.

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/output_format.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <csv.h>

#include <algorithm>
#include <future>
#include <new>
#include <utility>

namespace potentia::io {
namespace detail {
namespace {

/// Parses a batch of rows at a time. It shares no cache line with the thread that reads them.
class alignas(64) CsvParser {
public:
    struct Batch {
        struct Head {
            std::size_t line;
            /// The cells up to its last that is not empty, and all of them.
            std::size_t size;
            std::size_t width;
            /// As it is written.
            std::string_view first_line = {};
        };

        /// The rows end to end, with the ends of each one's cells counted from its own start.
        std::vector<char> text;
        std::vector<std::size_t> ends;
        std::vector<Head> heads;
        /// What comes after them: `row` for another batch.
        Rows::Step then = Rows::Step::row;
        std::size_t line_then = 0;
    };

    CsvParser(std::string_view text, char separator) : rest_(text) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        // libcsv's buffer grows by this much at a time, so a small step makes a long field
        // quadratic.
        csv_set_blk_size(&parser_, std::max<std::size_t>(1 << 12, text.size() / 16));
    }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&parser_); }

    /// Uses the memory of `spare` for rows that take about so many bytes of the text.
    Batch parse(Batch spare, std::size_t bytes) {
        batch_ = std::move(spare);
        batch_.text.clear();
        batch_.ends.clear();
        batch_.heads.clear();
        for (const char* start = rest_.data();
             batch_.then == Rows::Step::row &&
             (batch_.heads.empty() || std::cmp_less(rest_.data() - start, bytes));) {
            batch_.then = rest_.empty() ? Rows::Step::end : parse_row();
        }
        batch_.line_then = head_.line;
        return std::move(batch_);
    }

private:
    Rows::Step parse_row() {
        head_ = {lines_taken_ + 1, 0, 0};
        row_start_ = batch_.text.size();
        is_whole_ = false;
        // A bare quote, as in 7" screen, is let through. But a row that runs on to another line
        // must be quoted properly, or one stray quote would swallow rows unseen.
        csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT_FINI);
        while (!is_whole_ && !rest_.empty()) {
            const std::string_view text = take_line();
            head_.first_line = head_.first_line.empty() ? text : head_.first_line;
            if (csv_parse(&parser_, text.data(), text.size(), on_field, on_row, this) !=
                text.size()) {
                return csv_error(&parser_) == CSV_EPARSE ? Rows::Step::open_quote
                                                         : throw std::bad_alloc();
            }
            csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT_FINI | CSV_STRICT);
        }
        if ((!is_whole_ && csv_fini(&parser_, on_field, on_row, this) != 0) || has_bare_dittos_) {
            return Rows::Step::open_quote;
        }
        if (head_.size > 0) {
            batch_.heads.push_back(head_);
        } else {
            batch_.ends.resize(batch_.ends.size() - head_.width);
        }
        return Rows::Step::row;
    }

    static void on_field(void* bytes, std::size_t size, void* self) {
        CsvParser& own = *static_cast<CsvParser*>(self);
        const std::span text(static_cast<char*>(bytes), size);
        if (own.lines_taken_ > own.head_.line) {
            std::ranges::replace(text, '\r', '\n');
            own.has_bare_dittos_ |=
                size > 1 && text.front() == static_cast<char>(csv_get_delim(&own.parser_)) &&
                text.back() == '\n';
        }
        const std::string_view cell = trim({text.data(), size});
        own.batch_.text.insert(own.batch_.text.end(), cell.begin(), cell.end());
        own.batch_.ends.push_back(own.batch_.text.size() - own.row_start_);
        ++own.head_.width;
        own.head_.size = cell.empty() ? own.head_.size : own.head_.width;
    }

    static void on_row(int /*terminator*/, void* self) {
        static_cast<CsvParser*>(self)->is_whole_ = true;
    }

    /// With one character of its line break.
    std::string_view take_line() {
        // A file may have only carriage returns, so each line feed is sought once.
        if (line_feed_ == nullptr || line_feed_ < rest_.data()) {
            line_feed_ = rest_.data() + std::min(rest_.find('\n'), rest_.size());
        }
        const auto to_feed = static_cast<std::size_t>(line_feed_ - rest_.data());
        const std::size_t length = std::min(rest_.substr(0, to_feed).find('\r'), to_feed);
        const std::string_view text = rest_.substr(0, length + 1);
        rest_.remove_prefix(text.size() + (rest_.substr(length).starts_with("\r\n") ? 1 : 0));
        ++lines_taken_;
        return text;
    }

    csv_parser parser_{};
    std::string_view rest_;
    const char* line_feed_ = nullptr;
    std::size_t lines_taken_ = 0;
    bool is_whole_ = false;
    /// Two lines begin with a lone quote, which as a pair would make one cell of the first.
    bool has_bare_dittos_ = false;
    Batch batch_;
    /// Of the row in hand.
    Batch::Head head_{};
    std::size_t row_start_ = 0;
};

/// The batches grow, since many readers want only the first rows. A second thread, if one is
/// allowed, parses each large batch while the one before it is read.
class CsvRows final : public Rows {
public:
    /// `text` is part of `source`.
    CsvRows(std::shared_ptr<const Source> source, std::string_view text, char separator,
            bool may_share)
        : source_(std::move(source)),
          parser_(text, separator),
          separator_(separator),
          may_share_(may_share) {}

    Step next() override {
        if (taken_ == batch_.heads.size() && batch_.then == Step::row) {
            take_batch();
        }
        if (taken_ == batch_.heads.size()) {
            row_.begin(batch_.then == Step::end ? line() : batch_.line_then);
            return batch_.then;
        }
        const auto& [line, size, width, first_line] = batch_.heads[taken_++];
        row_.line = line;
        row_.size = size;
        row_.ends.assign(ends_, ends_ + width);
        row_.text.assign(text_, text_ + row_.ends.back());
        ends_ += width;
        text_ += row_.ends.back();
        return Step::row;
    }

    std::size_t indent(std::size_t index) const override {
        std::string_view before = batch_.heads[taken_ - 1].first_line;
        std::size_t from = 0;
        for (std::size_t at = 0; at < index && from < before.size(); ++at) {
            from = std::min(before.find(cell(at), from), before.size()) + cell(at).size();
        }
        const std::size_t start = before.find(cell(index), from);
        before = before.substr(0, start == std::string_view::npos ? 0 : start);
        return before.size() -
               (before.find_last_not_of(separator_ == '\t' ? " \xC2\xA0" : " \t\xC2\xA0") + 1);
    }

    std::string_view coming(std::size_t index) const override {
        return taken_ == batch_.heads.size() || index >= batch_.heads[taken_].size
                   ? ""
                   : std::string_view(text_ + (index == 0 ? 0 : ends_[index - 1]),
                                      text_ + ends_[index]);
    }

private:
    static constexpr std::size_t most_bytes = 1 << 17;

    void take_batch() {
        CsvParser::Batch spare = std::exchange(
            batch_, coming_.valid() ? coming_.get() : parser_.parse(std::move(batch_), bytes_));
        bytes_ = std::min(2 * bytes_, most_bytes);
        if (may_share_ && bytes_ == most_bytes && batch_.then == Step::row) {
            // With both policies, a thread that cannot start becomes a deferred call.
            coming_ = std::async(std::launch::async | std::launch::deferred, &CsvParser::parse,
                                 &parser_, std::move(spare), bytes_);
        }
        taken_ = 0;
        text_ = batch_.text.data();
        ends_ = batch_.ends.data();
    }

    std::shared_ptr<const Source> source_;
    CsvParser parser_;
    char separator_;
    bool may_share_;
    std::size_t bytes_ = 256;
    CsvParser::Batch batch_;
    /// How many of its rows have been given, and where the next begins.
    std::size_t taken_ = 0;
    const char* text_ = nullptr;
    const std::size_t* ends_ = nullptr;
    /// It is the last member, so that it waits for its thread before the others go.
    std::future<CsvParser::Batch> coming_;
};

}  // namespace

Sheet open_csv(const Source& bytes, const ReadOptions& options) {
    const std::shared_ptr<const Source> source = as_text(bytes);
    if (source->text.substr(0, 2).find('\0') != std::string::npos) {
        throw InputError(source->name, 1, nul_byte_advice());
    }
    std::string_view text = source->text;
    std::string separators = ",;\t|";
    std::erase_if(separators, [&](char c) { return text.find(c) == std::string_view::npos; });
    separators = separators.empty() ? "," : separators;
    // Excel's way to name the separator. Line numbers still count this line.
    if (text.size() > 5 && lower_case(text.substr(0, 4)) == "sep=" &&
        (text[5] == '\n' || text[5] == '\r')) {
        separators = text[4];
        text.remove_prefix(5);
    }
    const auto open = [source, text, separators,
                       may_share = options.threads != 1](std::size_t way) {
        return std::make_unique<CsvRows>(source, text, separators[way], may_share);
    };
    return {source->name, open, separators};
}

}  // namespace detail

std::string csv_text(std::string text) {
    const bool is_negative_number = text.size() > 1 && text.front() == '-' &&
                                    text.find_first_not_of("0123456789.", 1) == std::string::npos;
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    // A name that looks guarded already is guarded again, so that it stays another name.
    const std::size_t sign = text.starts_with('\'') ? text.find_first_not_of('\'') : first;
    if (sign != std::string::npos &&
        std::string_view("=+-@").find(text[sign]) != std::string_view::npos &&
        !is_negative_number) {
        text.insert(0, 1, '\'');
    }
    // A spreadsheet may split at semicolons or tabs too, and a formula could begin there.
    const auto needs_quotes = [](char c) {
        return c == ',' || c == ';' || c == '\t' || c == '"' || c == '\r' || c == '\n';
    };
    if (first == 0 && text.back() != ' ' && std::ranges::none_of(text, needs_quotes)) {
        return text;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '"');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

}  // namespace potentia::io
