#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <potentia/io/table/roles.hpp>

namespace potentia::io::detail {

/// Rows of cells, one at a time, from any format that has them.
class Rows {
public:
    enum class Step { row, end, open_quote };

    virtual ~Rows() = default;

    /// Moves to the next row that has something in it.
    virtual Step next() = 0;

    /// Where the row begins.
    std::size_t line() const { return line_; }
    /// Without the empty cells at the end, and with them.
    std::size_t size() const { return size_; }
    std::size_t width() const { return ends_.size(); }

    /// Without its padding; empty past the end.
    std::string_view cell(std::size_t index) const {
        const std::size_t start = index == 0 || index >= size_ ? 0 : ends_[index - 1];
        return std::string_view(text_).substr(start, index >= size_ ? 0 : ends_[index] - start);
    }

    std::vector<std::string> cells() const {
        std::vector<std::string> all(size_);
        for (std::size_t index = 0; index < size_; ++index) {
            all[index] = cell(index);
        }
        return all;
    }

protected:
    void begin_row(std::size_t line) {
        text_.clear();
        ends_.clear();
        size_ = 0;
        line_ = line;
    }

    void add_cell(std::string_view text) {
        text_ += text;
        ends_.push_back(text_.size());
        size_ = text.empty() ? size_ : ends_.size();
    }

private:
    /// The cells, end to end.
    std::string text_;
    std::vector<std::size_t> ends_;
    std::size_t size_ = 0;
    std::size_t line_ = 0;
};

/// A source of rows that can be read again and again.
struct Sheet {
    std::string file;
    /// Where the format leaves it open what parts the cells, the header decides among these.
    std::string_view separators;
    std::function<std::unique_ptr<Rows>(char separator)> open;
};

/// How a sheet is laid out.
struct Header {
    char separator = ',';
    /// 0 if options.columns gives positions and the rows begin at once.
    std::size_t line = 0;
    std::vector<std::string> names;
    /// By role: a position, or no_column.
    std::vector<std::size_t> columns;
};

/// The header is the first row, under any separator, that has every required role. What is above
/// it is a title. Throws InputError, which says what the likeliest row lacks.
Header find_header(const Sheet& sheet, std::span<const Role> roles, const ReadOptions& options);

}  // namespace potentia::io::detail
