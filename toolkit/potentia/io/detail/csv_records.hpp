#pragma once

#include <potentia/io/source.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace potentia::io::detail {

/// The records of a CSV text, one at a time, on libcsv. The source must outlive this.
class CsvRecords {
public:
    enum class Step { record, end, open_quote };

    CsvRecords(const Source& source, char separator);

    /// Moves to the next record that has something in it.
    Step next();

    /// Where the record begins.
    std::size_t line() const { return line_; }
    /// Without the empty fields at the end.
    std::size_t size() const { return size_; }
    /// With them.
    std::size_t width() const { return ends_.size(); }
    /// Without its padding; empty past the end.
    std::string_view field(std::size_t index) const;
    std::vector<std::string> fields() const;

    char separator() const { return separator_; }

private:
    struct Free {
        void operator()(csv_parser* parser) const;
    };

    static void on_field(void* text, std::size_t size, void* self);
    static void on_record(int terminator, void* self);
    std::string_view take_line();

    std::unique_ptr<csv_parser, Free> parser_;
    char separator_;
    std::string_view rest_;
    std::size_t lines_taken_ = 0;
    std::size_t line_ = 0;
    bool is_whole_ = false;
    /// The fields, end to end.
    std::string text_;
    std::vector<std::size_t> ends_;
    std::size_t size_ = 0;
};

}  // namespace potentia::io::detail
