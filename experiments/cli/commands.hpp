#pragma once

#include <string>
#include <vector>

namespace potentia::cli {

using Arguments = std::vector<std::string>;

/// Runs the command that the arguments name, reports any error, and gives the exit status.
int run(const Arguments& arguments);

/// Each command takes the arguments after its name. It gives an exit status, or throws.
int requirements_command(const Arguments& arguments);
int rank_command(const Arguments& arguments);
int periods_command(const Arguments& arguments);
int verify_command(const Arguments& arguments);
int generate_command(const Arguments& arguments);
int compare_command(const Arguments& arguments);
int report_command(const Arguments& arguments);
/// Not in the help: `compare` runs its own steps through this.
int compare_step_command(const Arguments& arguments);

}  // namespace potentia::cli
