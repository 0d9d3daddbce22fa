// Rank by HiGHS, a general solver of linear programs. It gets the program as a user would write it,
// with a column for each vertex and a row for each arc.

// Debian 12 has no HiGHS, and this file is still linted there.
#if __has_include(<interfaces/highs_c_api.h>)

#include "protocol.hpp"

#include <interfaces/highs_c_api.h>

#include <cmath>
#include <memory>

namespace potentia::peers {
namespace {

/// `method` is HiGHS's option "solver": simplex, or ipm, which ends with a crossover to a basis.
Ranks solve(const RankInput& input, const std::string& method) {
    if (input.total_weight > std::int64_t{1} << 53) {
        throw std::runtime_error("the weights are too great for HiGHS's floating point");
    }
    std::vector<double> gaps;
    std::vector<HighsInt> starts;
    std::vector<HighsInt> columns;
    std::vector<double> entries;
    for (const Arc& arc : input.arcs) {
        if (arc.from != arc.to) {
            gaps.push_back(arc.gap);
            starts.push_back(static_cast<HighsInt>(columns.size()));
            columns.insert(columns.end(), {arc.from, arc.to});
            entries.insert(entries.end(), {1, -1});
        }
    }
    const std::unique_ptr<void, void (*)(void*)> owner(Highs_create(), Highs_destroy);
    void* highs = owner.get();
    std::vector<double> values(input.vertex_count, 0);
    const std::vector<double> endless(std::max(values.size(), gaps.size()),
                                      Highs_getInfinity(highs));
    Highs_setBoolOptionValue(highs, "output_flag", 0);
    Highs_setIntOptionValue(highs, "threads", 1);
    Highs_setStringOptionValue(highs, "solver", method.c_str());
    Highs_passLp(highs, input.vertex_count, static_cast<HighsInt>(gaps.size()),
                 static_cast<HighsInt>(columns.size()), kHighsMatrixFormatRowwise,
                 kHighsObjSenseMinimize, 0, input.prices<double>().data(), values.data(),
                 endless.data(), gaps.data(), endless.data(), starts.data(), columns.data(),
                 entries.data());
    Highs_run(highs);
    if (Highs_getModelStatus(highs) != kHighsModelStatusOptimal) {
        throw std::runtime_error("HiGHS finds no optimum");
    }
    Highs_getSolution(highs, values.data(), nullptr, nullptr, nullptr);
    Ranks ranks(values.size());
    std::ranges::transform(values, ranks.begin(), [](double value) { return std::llround(value); });
    return ranks;
}

}  // namespace
}  // namespace potentia::peers

int main(int argc, char** argv) {
    using namespace potentia::peers;
    return run_peer(argc, argv, Highs_version(), [](const std::string& method) {
        answer_rank([&](const RankInput& input) { return solve(input, method); });
    });
}

#endif
