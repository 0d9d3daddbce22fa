#pragma once

// The equations x = b + A x of one loop, where A >= 0 holds what one unit of each item takes of the
// others. Items go by their places in the loop. A transposed system has A' for A.

#include <potentia/graph/detail/rounding.hpp>
#include <potentia/graph/detail/sparse_lu.hpp>

#include <optional>
#include <tuple>

namespace potentia::requirements::detail {

using Numbers = std::vector<Number>;
using potentia::detail::Toward;

struct Entry {
    std::uint32_t material;
    std::uint32_t product;
    Number per_unit;
};

/// Thrown where floating point cannot serve.
struct BeyondDoubles : std::exception {};

/// In whole numbers, by fraction-free elimination (Bareiss, 1968). O(size^3) operations.
class ExactSystem {
public:
    ExactSystem(std::uint32_t size, const std::vector<Entry>& entries);

    /// The loop makes more than it uses up (Hawkins and Simon, 1949). Nothing else works if not.
    bool is_productive() const { return is_productive_; }

    /// The solution times a positive number, and that number.
    std::pair<Numbers, Number> solve(Numbers b, bool transposed) const;

private:
    /// By product, what its column of I - A was multiplied by to make it whole.
    Numbers scales_;
    /// Both factors.
    std::vector<Numbers> rows_;
    bool is_productive_ = true;
};

/// In floating point. If the loop is not productive, solutions are negative or not finite.
class NearSystem {
public:
    NearSystem(std::uint32_t size, const std::vector<Entry>& entries);

    std::vector<double> solve(const std::vector<double>& b, bool transposed);

private:
    std::optional<std::vector<double>> sum_series(std::vector<double> term, bool transposed) const;
    std::vector<double> substitute(const std::vector<double>& b, bool transposed) const;

    std::uint32_t size_;
    /// Of A.
    std::vector<potentia::detail::SparseLu::Entry> entries_;
    /// Made when it is first needed.
    std::optional<potentia::detail::SparseLu> lu_;
    bool is_singular_ = false;
};

/// One strong component that has a cycle.
class Loop {
public:
    /// The entries come product by product. It is solved exactly if it `may_be_exact` and its
    /// numbers are short enough.
    Loop(std::uint32_t size, std::vector<Entry> entries, bool may_be_exact);

    /// Positive values with w > A' w. Nothing if the loop uses up at least what it makes, or, in
    /// floating point, nearly that.
    std::optional<Numbers> worths();

    /// Bounds on the one x with x = max(0, wanted + A x), as its equations would prove them. They
    /// are equal if the loop is exact, and otherwise within the share `precision` of each other.
    const std::pair<Numbers, Numbers>& enclose(const Numbers& wanted, bool transposed,
                                               double precision);

    bool is_exact() const { return is_exact_; }

private:
    /// By place: the item runs short, and so has an equation. The others are 0.
    using Shortage = std::vector<bool>;

    void restrict_to(const Shortage& is_short);
    Shortage guess_shortage(const Numbers& wanted);
    Numbers residual(const Numbers& wanted, const Numbers& x, bool transposed) const;
    std::optional<std::pair<Numbers, Numbers>> widened(const Numbers& x, const Numbers& rest,
                                                       bool transposed, double precision);
    std::pair<Numbers, Numbers> refine(const Numbers& wanted, bool transposed, double precision);

    std::uint32_t size_;
    std::vector<Entry> entries_;
    bool is_exact_;

    /// The systems of the items that were last taken to run short.
    Shortage is_short_;
    std::vector<Entry> short_entries_;
    std::optional<ExactSystem> exact_;
    std::optional<NearSystem> near_;

    /// The last question, and its answer.
    std::tuple<Numbers, bool, double> asked_;
    std::pair<Numbers, Numbers> enclosure_;
};

}  // namespace potentia::requirements::detail
