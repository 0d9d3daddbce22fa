// The peers whose names begin with lemon.

#include "lemon.hpp"

#include <lemon/config.h>

int main(int argc, char** argv) {
    using namespace potentia::peers;
    return run_peer(argc, argv, LEMON_VERSION, [](const std::string& words) {
        const Setting setting{words};
        answer_rank([&](const RankInput& input) { return solve_by_lemon(input, setting); });
    });
}
