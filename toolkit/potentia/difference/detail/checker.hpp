#pragma once

#include <potentia/difference/problem.hpp>

namespace potentia::difference::detail {

/// The work of check(). A reduction derives from it, to tell each flaw in its user's own terms.
class Checker {
public:
    /// The problem is valid, and outlives this.
    explicit Checker(const Problem& problem) : problem_(problem) {}
    virtual ~Checker() = default;

    /// With a `lower_bound`, the flows of a solution that is not optimal must have that value.
    std::optional<Flaw> check(const Solution& solution,
                              const std::optional<Number>& lower_bound = {}) const;

    static Flaw wrong_count(std::size_t count, const char* values, std::size_t expected,
                            const char* places);

protected:
    virtual Flaw at_vertex(Vertex vertex, const std::string& what) const;
    virtual Flaw at_row(ArcIndex row, const std::string& what) const;
    virtual Flaw too_short(ArcIndex row, const Number& length) const;

private:
    const Problem& problem_;
};

}  // namespace potentia::difference::detail
