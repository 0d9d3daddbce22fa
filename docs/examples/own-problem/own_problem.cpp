// own-problem FILE  solves a problem of its own for a graph in any format, and prints the proved
// answer.

#include "outflow.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    const auto task = outflow::kind().load({argc > 1 ? argv[1] : "-"});
    task->write(std::cout, potentia::io::OutputFormat::csv, task->solve());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
