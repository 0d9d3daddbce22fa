// CSV, on libcsv.

#include <potentia/io/formats/readers.hpp>
#include <potentia/io/output_format.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <csv.h>

#include <algorithm>
#include <new>

namespace potentia::io {
namespace detail {
namespace {

class CsvRows final : public Rows {
public:
    CsvRows(std::string_view text, char separator) : rest_(text) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        // libcsv's buffer grows by this much at a time, so a small step makes a long field
        // quadratic.
        csv_set_blk_size(&parser_, std::max<std::size_t>(1 << 12, text.size() / 16));
    }
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;
    ~CsvRows() override { csv_free(&parser_); }

    Step next() override {
        const Step step = lines_taken_ == 0 ? read_ahead() : step_ahead_;
        std::swap(row_, ahead_);
        step_ahead_ = read_ahead();
        return step;
    }

    std::string_view coming(std::size_t index) const override { return ahead_.cell(index); }

private:
    Step read_ahead() {
        ahead_.begin(line());
        while (ahead_.size == 0 && !rest_.empty()) {
            ahead_.begin(lines_taken_ + 1);
            is_whole_ = false;
            // A bare quote, as in 7" screen, is let through. But a row that runs on to another line
            // must be quoted properly, or one stray quote would swallow rows unseen.
            csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT_FINI);
            while (!is_whole_ && !rest_.empty()) {
                const std::string_view text = take_line();
                if (csv_parse(&parser_, text.data(), text.size(), on_field, on_row, this) !=
                    text.size()) {
                    return csv_error(&parser_) == CSV_EPARSE ? Step::open_quote
                                                             : throw std::bad_alloc();
                }
                csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT_FINI | CSV_STRICT);
            }
            if (!is_whole_ && csv_fini(&parser_, on_field, on_row, this) != 0) {
                return Step::open_quote;
            }
        }
        return ahead_.size == 0 ? Step::end : Step::row;
    }

    static void on_field(void* bytes, std::size_t size, void* self) {
        CsvRows& rows = *static_cast<CsvRows*>(self);
        const std::span text(static_cast<char*>(bytes), size);
        if (rows.lines_taken_ > rows.ahead_.line) {
            std::ranges::replace(text, '\r', '\n');
        }
        rows.ahead_.add(trim({text.data(), size}));
    }

    static void on_row(int /*terminator*/, void* self) {
        static_cast<CsvRows*>(self)->is_whole_ = true;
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
    Row ahead_;
    Step step_ahead_ = Step::end;
};

}  // namespace

Sheet open_csv(const Source& bytes, const ReadOptions& /*options*/) {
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
    const auto open = [source, text, separators](std::size_t way) {
        return std::make_unique<CsvRows>(text, separators[way]);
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
    if (first == 0 && text.back() != ' ' && text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '"');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

}  // namespace potentia::io
