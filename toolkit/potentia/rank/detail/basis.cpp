#include <potentia/rank/detail/basis.hpp>

#include <ranges>
#include <stdexcept>

namespace potentia::rank::detail {

void Basis::factorise(std::uint32_t size,
                      std::span<const potentia::detail::SparseLu::Entry> entries) {
    if (!factors_.factorise(size, entries)) {
        throw std::logic_error("the simplex basis is singular");
    }
    updates_.clear();
}

void Basis::solve(std::vector<double>& b) const {
    factors_.solve(b);
    for (const auto& [pivot, others] : updates_) {
        const double x = b[pivot.position] /= pivot.value;
        if (x != 0) {
            for (const auto [position, value] : others) {
                b[position] -= value * x;
            }
        }
    }
}

void Basis::solve_transposed(std::vector<double>& b) const {
    for (const Update& update : std::views::reverse(updates_)) {
        double& y = b[update.pivot.position];
        for (const auto [position, value] : update.others) {
            y -= value * b[position];
        }
        y /= update.pivot.value;
    }
    factors_.solve_transposed(b);
}

void Basis::replace(std::uint32_t position, const std::vector<double>& solved) {
    Update& update = updates_.emplace_back(Update{{position, solved[position]}, {}});
    for (std::uint32_t other = 0; other < solved.size(); ++other) {
        if (other != position && solved[other] != 0) {
            update.others.push_back({other, solved[other]});
        }
    }
}

}  // namespace potentia::rank::detail
