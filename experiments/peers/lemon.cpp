// The peers lemon-simplex and lemon-scaling.

#include "lemon.hpp"

int main(int argc, char** argv) {
    using namespace potentia::peers;
    return run_peer(argc, argv, [](const std::string& method) {
        answer_rank(
            [&](const RankInput& input) { return solve_by_lemon(input, method == "scaling"); });
    });
}
