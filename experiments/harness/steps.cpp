#include <harness/process.hpp>

#include <harness/posix.hpp>
#include <harness/record.hpp>
#include <potentia/task/task.hpp>

#include <fmt/core.h>

#include <iostream>

namespace potentia::harness {

void prepare(const Command& arguments) {
    const task::ProblemKind& kind = task::find_problem(arguments.at(0));
    task::PlainCopy plain;
    if (arguments.at(1) == "file") {
        plain = kind.load({arguments.at(2)})->plain_copy();
        if (arguments.size() > 3) {
            generate::shuffle(plain.instance, std::stoull(arguments[3]));
        }
    } else if (const generate::Family* family = generate::find_family(arguments.at(2))) {
        plain.instance = generate::make(*family, static_cast<Vertex>(std::stoul(arguments.at(3))),
                                        std::stoull(arguments.at(4)));
    }
    std::cerr << "vertices: " << plain.instance.graph.vertex_count
              << "\narcs: " << plain.instance.graph.arc_count() << '\n';
    if (plain.obstacle.empty()) {
        kind.write_plain(std::cout, plain.instance);
        require(std::cout.flush().good(), "cannot write the dataset's plain copy");
    } else {
        std::cerr << "obstacle: " << plain.obstacle << '\n';
    }
}

void judge(const Command& arguments) {
    const auto task = task::find_problem(arguments.at(0)).load({arguments.at(1)});
    const io::Source answer{"answer", io::read_bytes(arguments.at(2)).text};
    io::Verdict verdict;
    try {
        verdict = task->verify(answer);
    } catch (const io::InputError& error) {
        if (error.file() != answer.name) {
            throw;
        }
        verdict = {io::Verdict::Status::wrong, error.what()};
    }
    const auto& [status, message, objective, optimum, mismatch] = verdict;
    if (objective) {
        std::cerr << "objective: " << objective->decimal() << '\n';
    }
    if (status == io::Verdict::Status::correct) {
        std::cerr << "status: " << name(Status::ok) << '\n';
    } else if (status == io::Verdict::Status::suboptimal) {
        if (*optimum != 0) {
            std::cerr << "gap: " << ((*objective - *optimum) / *optimum).decimal() << '\n';
        }
        std::cerr << "message: feasible, but the optimum is " << optimum->decimal()
                  << "\nstatus: " << name(Status::suboptimal) << '\n';
    } else {
        // A peer knows its answer only as a list of numbers.
        std::cerr << "message: "
                  << (mismatch ? fmt::format("number {} of the answer is {}, not {}",
                                             mismatch->vertex + 1, mismatch->given.decimal(),
                                             mismatch->right.decimal())
                               : message)
                  << "\nstatus: " << name(Status::wrong) << '\n';
    }
}

}  // namespace potentia::harness
