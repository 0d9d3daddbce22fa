#include <potentia/io/formats/matrix_labels.hpp>

#include <potentia/io/table/grid.hpp>
#include <potentia/io/text/local_number.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <set>

namespace potentia::io::detail {
namespace {

/// How far from the corner the two lines of labels are looked for.
constexpr std::size_t reach = 20;

using Cells = std::vector<std::string>;

bool is_entry(const std::string& cell) {
    return is_blank(cell) || is_number_like(cell);
}

/// The first rows of a sheet, in one way of reading it.
class Corner {
public:
    enum class Labels { unknown, both, none, top, side };

    Corner(const Sheet& sheet, std::size_t way, bool may_differ) : sheet_(&sheet), way_(way) {
        for (const auto rows = sheet.open(way); sheet.advance(*rows); ++height_) {
            if (top_.size() < reach + most_title_rows) {
                top_.push_back(rows->cells());
                lines_.push_back(rows->line());
            }
            width_ = std::max(width_, rows->size());
        }
        for (std::size_t row = 0; row < std::min(reach, top_.size()); ++row) {
            for (std::size_t column = 0; column < std::min(reach, top_[row].size()); ++column) {
                if (const std::size_t count = shared(row, column); count > shared_) {
                    std::tie(row_, column_, shared_) = std::tuple(row, column, count);
                }
            }
        }
        const std::size_t titles =
            std::ranges::find_if(top_, [](const Cells& it) { return it.size() > 1; }) -
            top_.begin();
        if (may_differ && has_other_labels(titles)) {
            std::tie(row_, column_, shared_) = std::tuple(titles, 0, width_);
        }
        labels_ = judge();
    }

    /// 0 if it is no matrix.
    std::size_t merit() const {
        return labels_ == Labels::unknown ? 0 : labels_ == Labels::both ? shared_ : width_;
    }

    LabelledSheet labelled() const {
        if (labels_ != Labels::both) {
            return with_both_sides();
        }
        const bool has_inner = is_level(row_ + 1, column_ + 1);
        const Cells own(top_[row_].begin() + std::ptrdiff_t(column_ + 1), top_[row_].end());
        const bool repeats = std::set(own.begin(), own.end()).size() < own.size();
        if (has_inner || (repeats && row_ > 0 && column_ > 0 && is_level(row_ - 1, column_ - 1))) {
            return has_inner ? with_one_level(row_, column_)
                             : with_one_level(row_ - 1, column_ - 1);
        }
        return {*sheet_, {way_, row_, lines_[row_], top_[row_], {{column_, no_column}}}};
    }

private:
    std::string_view cell(std::size_t row, std::size_t column) const {
        return row < top_.size() && column < top_[row].size() ? top_[row][column]
                                                              : std::string_view();
    }

    /// How many labels stand both to the right of that cell and below it.
    std::size_t shared(std::size_t row, std::size_t column) const {
        std::set<std::string> below;
        for (std::size_t at = row + 1; at < top_.size(); ++at) {
            below.insert(loose_name(cell(at, column)));
        }
        below.erase("");
        std::size_t count = 0;
        for (std::size_t at = column + 1; at < top_[row].size() && !below.empty(); ++at) {
            count += below.erase(loose_name(top_[row][at]));
        }
        return count;
    }

    /// Words along the top, other words down the side, and numbers between.
    bool has_other_labels(std::size_t first) const {
        bool fits = top_.size() > first + 1 && shared(first, 0) == 0;
        for (std::size_t row = first; fits && row < top_.size(); ++row) {
            for (std::size_t column = row == first ? 1 : 0; column < width_; ++column) {
                fits &= is_entry(std::string(cell(row, column))) == (row > first && column > 0);
            }
        }
        return fits;
    }

    bool is_level(std::size_t row, std::size_t column) const {
        return row < top_.size() && column + 1 < top_[row].size() && shared(row, column) > 0 &&
               !is_entry(top_[row][column + 1]);
    }

    Labels judge() const {
        const auto are_entries = [&](std::size_t first_row, std::size_t first_column) {
            return std::all_of(top_.begin() + std::ptrdiff_t(first_row), top_.end(),
                               [&](const Cells& row) {
                                   return std::all_of(row.begin() + std::ptrdiff_t(first_column),
                                                      row.end(), is_entry);
                               });
        };
        if (top_.empty()) {
            return Labels::unknown;
        }
        const bool has_corner = !cell(0, 0).empty();
        if (has_corner && height_ == width_ && are_entries(0, 0)) {
            return Labels::none;
        }
        // R leaves out the corner.
        if (has_corner && height_ == top_[0].size() + 1 && width_ <= height_ &&
            (width_ < height_ ? are_entries(1, 0) : cell(1, 0) == cell(0, 0))) {
            return Labels::top;
        }
        if (has_corner && width_ == height_ + 1 && are_entries(0, 1) && !is_entry(top_[0][0]) &&
            shared_ == 0) {
            return Labels::side;
        }
        return shared_ > 0 && !(has_corner && are_entries(0, 0)) ? Labels::both : Labels::unknown;
    }

    /// The rows from `first_row` on, each with its `label` and its cells from `first_column` on.
    LabelledSheet rebuilt(Cells names, std::size_t first_row, std::size_t first_column,
                          auto label) const {
        names.insert(names.begin(), "label");
        Grid grid(names);
        const auto rows = sheet_->open(way_);
        const Header widest{.way = way_, .names = Cells(width_)};
        for (std::size_t row = 0; sheet_->advance(*rows, widest); ++row) {
            if (row < first_row || (labels_ == Labels::both && rows->size() <= first_column)) {
                continue;
            }
            grid.add_row(rows->line(), rows->is_hidden());
            grid.set(0, label(*rows, row - first_row));
            for (std::size_t at = first_column; at < rows->size(); ++at) {
                grid.set(at - first_column + 1, rows->cell(at), rows->kind(at));
            }
        }
        Sheet like = *sheet_;
        like.separators = like.separators.substr(like.is_workbook() ? 0 : way_, 1);
        like.tabs = like.is_workbook() ? Cells{like.tabs[way_]} : Cells();
        const std::size_t line = lines_[first_row == 0 ? 0 : first_row - 1];
        return {std::move(grid).sheet(like, line), {0, 0, line, names, {{0, no_column}}}};
    }

    LabelledSheet with_both_sides() const {
        Cells names = labels_ == Labels::top ? top_[0] : Cells();
        for (const auto rows = sheet_->open(way_);
             labels_ != Labels::top && sheet_->advance(*rows);) {
            names.emplace_back(labels_ == Labels::side ? rows->cell(0)
                                                       : std::to_string(names.size() + 1));
        }
        const bool has_side = width_ > names.size();
        return rebuilt(names, labels_ == Labels::top ? 1 : 0, has_side ? 1 : 0,
                       [&](const Rows& row, std::size_t at) {
                           return has_side ? std::string(row.cell(0)) : names[at];
                       });
    }

    /// An outer label holds until the next. If each has only one inner label, it is the whole name.
    LabelledSheet with_one_level(std::size_t row, std::size_t column) const {
        Cells names;
        std::set<std::string_view> outers;
        std::string outer;
        const auto joined = [&](std::string_view own, std::string_view inner) {
            outer = own.empty() ? outer : own;
            return inner.empty() ? std::string(own) : outer + ' ' + std::string(inner);
        };
        const std::size_t end = std::max(top_[row].size(), top_[row + 1].size());
        for (std::size_t at = column + 2; at < end; ++at) {
            names.push_back(joined(cell(row, at), cell(row + 1, at)));
            outers.insert(cell(row, at));
        }
        const bool is_outer_whole = outers.size() == names.size() && !outers.contains("");
        for (std::size_t at = 0; is_outer_whole && at < names.size(); ++at) {
            names[at] = cell(row, column + 2 + at);
        }
        return rebuilt(names, row + 2, column + 2, [&](const Rows& own, std::size_t /*at*/) {
            return joined(own.cell(column),
                          is_outer_whole && !own.cell(column).empty() ? "" : own.cell(column + 1));
        });
    }

    const Sheet* sheet_;
    std::size_t way_;
    std::vector<Cells> top_;
    std::vector<std::size_t> lines_;
    /// Of the whole sheet.
    std::size_t height_ = 0;
    std::size_t width_ = 0;
    /// The row and the column that share the most labels, and how many that is.
    std::size_t row_ = 0;
    std::size_t column_ = 0;
    std::size_t shared_ = 0;
    Labels labels_;
};

}  // namespace

LabelledSheet find_labels(const Sheet& sheet, bool may_differ) {
    const Corner best =
        sheet.best_way([&](std::size_t way) { return Corner(sheet, way, may_differ); },
                       &Corner::merit, [](const Corner& it) { return it.merit() > 0; });
    if (best.merit() == 0) {
        throw InputError(
            sheet.file, 1,
            "no label stands both along the top and down the side, and the numbers are "
            "not a square; give the rows the labels of the columns");
    }
    return best.labelled();
}

}  // namespace potentia::io::detail
