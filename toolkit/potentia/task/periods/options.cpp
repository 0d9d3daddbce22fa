#include <potentia/task/periods/answer.hpp>
#include <potentia/task/task.hpp>

namespace potentia::task {
namespace {

struct PeriodsLoader {
    bool undirected = false;
    bool markov = false;

    explicit PeriodsLoader(Intake& options) {
        options.flag(undirected, "undirected", "each arc runs both ways");
        options.flag(
            markov, "markov",
            "values are probabilities: 0 is no arc, and a step takes 1; adds each state's class");
    }

    PeriodsTask::Input load(const Intake& files) const {
        return io::read_periods(files.input(), files.reading(), undirected, markov);
    }
};

}  // namespace

ProblemKind periods_kind(const Variants<periods::Problem, periods::Solution>& more) {
    return PeriodsTask::make_kind<PeriodsTask, PeriodsLoader>(
        {.name = "periods",
         .summary = "the gcd of the cycle lengths through each vertex",
         .description =
             "For each vertex, the gcd of the lengths of all closed walks through it, or -1 if "
             "there is "
             "none.\n"
             "Plain input is \"n m\", then m triples \"a b c\": an arc from a to b that takes c.\n"
             "CSV has the columns from,to,duration. For the period of a Markov chain give "
             "--markov.\n"
             "With no FILE the input is read from standard input.\n",
         .examples = "  potentia periods data/samples/periods-1.txt\n"
                     "  potentia periods data/samples/periods-1.txt --to csv\n"
                     "  potentia periods data/examples/ferries.csv -o ferries.svg\n"
                     "  potentia periods data/examples/urn.mtx --markov\n",
         .roles = {"from", "to", "duration", "probability"},
         .expects_cycles = true},
        periods::variants(), more);
}

}  // namespace potentia::task
