#pragma once

// What `verify` does alike for every problem.

#include <potentia/graph/detail/dispatch.hpp>
#include <potentia/io/table/roles.hpp>
#include <potentia/io/table/table.hpp>
#include <potentia/io/verify.hpp>

namespace potentia::io::detail {

bool is_json(const Source& answer);

/// For a JSON answer in which the checker found `flaw`, or none.
Verdict by_certificate(const std::optional<Flaw>& flaw);

template <class Problem>
auto proved_solution(const Problem& problem) {
    auto solution = solve(problem);
    potentia::detail::require_proof(check(problem, solution), solution.variant);
    return solution;
}

/// Whether `given` may stand for `right`: it is equal, or if that is not a whole number, it is that
/// rounded to 12 digits or more. If a loop feeds the value, nine digits will do.
bool stands_for(const Number& given, const Number& right, bool is_fed);

/// An answer without a certificate: CSV with a row for each vertex, in any order, or else plain
/// numbers, which are the first column.
class Listing {
public:
    struct Expected {
        std::string_view header;
        /// "the period of"
        std::string_view what;
        std::vector<Number> values = {};
        /// By vertex, or empty: a loop feeds the value, so nine digits of it will do.
        std::vector<bool> is_fed = {};
    };

    Listing(const Source& answer, const Digraph& graph, const Role& name,
            std::vector<Role> columns);

    bool is_csv() const { return is_csv_; }
    /// By vertex; empty if the answer has no such column.
    const Column& column(std::size_t index) const { return columns_[index]; }

    void fill_gaps(std::size_t index, const Number& value);
    /// Of a plain answer, makes what follows the first `count` numbers the second column.
    void split_in_two(std::size_t count);
    /// The verdict, unless the column has `count` values and lacks none.
    std::optional<Verdict> gap(std::size_t count, std::size_t index = 0) const;
    /// Each value given must stand for the expected one.
    Verdict compare(const std::vector<Expected>& columns) const;

private:
    const Digraph& graph_;
    bool is_csv_;
    std::vector<Column> columns_;
};

}  // namespace potentia::io::detail
