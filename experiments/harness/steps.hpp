#pragma once

// The harness holds no graph and no answer. It does each of these steps in a new process of this
// program, under limits, so that no dataset and no solver can take it down.

#include <harness/process.hpp>

namespace potentia::harness {

/// PARENT SECONDS MEGABYTES REPORT COMMAND...
/// Runs the command under limits, ends every process that it started, and writes its Ending to
/// REPORT. It ends them too if PARENT dies. A child's peak memory starts from what it was forked
/// from, which is why this small new process forks it, and not the harness.
void supervise(const Command& arguments);

/// PROBLEM file PATH [SEED], or PROBLEM family NAME VERTICES SEED
/// Prints the dataset in the plain format, shuffled if a file has a seed. Notes `vertices`, `arcs`
/// and, in place of printing, the `obstacle` that the plain format cannot hold.
void prepare(const Command& arguments);

/// PROBLEM INPUT ANSWER REFERENCE exact|rounded
/// Holds a plain answer against a proved one. Notes `status`, `message`, `objective` and `gap`.
void judge(const Command& arguments);

}  // namespace potentia::harness
