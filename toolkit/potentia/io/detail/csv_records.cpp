#include <potentia/io/detail/csv_records.hpp>

#include <potentia/io/detail/unicode.hpp>

#include <csv.h>

#include <algorithm>
#include <new>

namespace potentia::io::detail {

void CsvRecords::Free::operator()(csv_parser* parser) const {
    csv_free(parser);
    delete parser;
}

CsvRecords::CsvRecords(const Source& source, char separator)
    : parser_(new csv_parser{}), separator_(separator), rest_(source.text) {
    csv_init(parser_.get(), 0);
    csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
    // libcsv's buffer grows by this much at a time, so a small step makes a long field quadratic.
    csv_set_blk_size(parser_.get(), std::max<std::size_t>(1 << 12, source.text.size() / 16));
}

void CsvRecords::on_field(void* text, std::size_t size, void* self) {
    auto& records = *static_cast<CsvRecords*>(self);
    const std::string_view field = trim({static_cast<const char*>(text), size});
    records.text_ += field;
    records.ends_.push_back(records.text_.size());
    records.size_ = field.empty() ? records.size_ : records.ends_.size();
}

void CsvRecords::on_record(int /*terminator*/, void* self) {
    static_cast<CsvRecords*>(self)->is_whole_ = true;
}

std::string_view CsvRecords::take_line() {
    const auto* end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
    const auto length = static_cast<std::size_t>(end - rest_.begin());
    const std::string_view line =
        rest_.substr(0, length + (rest_.substr(length).starts_with("\r\n") ? 2 : 1));
    rest_.remove_prefix(line.size());
    ++lines_taken_;
    return line;
}

CsvRecords::Step CsvRecords::next() {
    size_ = 0;
    while (size_ == 0 && !rest_.empty()) {
        text_.clear();
        ends_.clear();
        is_whole_ = false;
        line_ = lines_taken_ + 1;
        // A bare quote, as in 7" screen, is let through. But a record that runs on to another line
        // must be quoted properly, or one stray quote would swallow rows unseen.
        csv_set_opts(parser_.get(), CSV_REPALL_NL | CSV_STRICT_FINI);
        while (!is_whole_ && !rest_.empty()) {
            const std::string_view line = take_line();
            const std::size_t size = line.size() - (line.ends_with("\r\n") ? 1 : 0);
            if (csv_parse(parser_.get(), line.data(), size, on_field, on_record, this) != size) {
                return csv_error(parser_.get()) == CSV_EPARSE ? Step::open_quote
                                                              : throw std::bad_alloc();
            }
            csv_set_opts(parser_.get(), CSV_REPALL_NL | CSV_STRICT_FINI | CSV_STRICT);
        }
        if (!is_whole_ && csv_fini(parser_.get(), on_field, on_record, this) != 0) {
            return Step::open_quote;
        }
    }
    // Each kind of line break inside a field is one character by now.
    std::ranges::replace(text_, '\r', '\n');
    return size_ == 0 ? Step::end : Step::record;
}

std::string_view CsvRecords::field(std::size_t index) const {
    if (index >= size_) {
        return {};
    }
    const std::size_t start = index == 0 ? 0 : ends_[index - 1];
    return std::string_view(text_).substr(start, ends_[index] - start);
}

std::vector<std::string> CsvRecords::fields() const {
    std::vector<std::string> all;
    all.reserve(size_);
    for (std::size_t index = 0; index < size_; ++index) {
        all.emplace_back(field(index));
    }
    return all;
}

}  // namespace potentia::io::detail
