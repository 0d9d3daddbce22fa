#pragma once

#include <potentia/io/requirements_read.hpp>
#include <potentia/io/table/row_reader.hpp>

#include <map>

namespace potentia::io::detail {

/// Reads the dates, or the numbers of periods, of one column or option.
class DateReader {
public:
    explicit DateReader(DateOrder order = DateOrder::by_file) : order_(order) {}

    /// Call this for all of the texts first, since one date can settle how the others are meant.
    void note(std::string_view text);
    bool has_dates() const { return has_dates_; }

    /// `wants_date` is whether the plan has dates anywhere. Throws Error.
    requirements::Day read(std::string_view text, bool wants_date) const;

private:
    DateOrder order_;
    /// By DateOrder, a bit: all dates so far can be read that way.
    unsigned orders_ = ~0U;
    bool has_dates_ = false;
};

/// As 2027-03-20, or as a number.
std::string day_text(requirements::Day day, bool is_date);

using Respellings = std::map<std::string, std::string, std::less<>>;

/// Each date in the columns of those roles, from its spelling there to that of day_text(). What is
/// no date is left out. Throws InputError for a date that is ambiguous.
Respellings respelt_dates(const RowReader& table, std::initializer_list<std::size_t> roles,
                          DateOrder order);

}  // namespace potentia::io::detail
