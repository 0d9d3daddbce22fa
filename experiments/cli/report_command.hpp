#pragma once

#include <cli/commands.hpp>

namespace potentia::cli {

/// Throws what `report -o path` would: its extension must name no other format than a report's,
/// and it must be writable and none of the inputs.
void require_report(const std::string& path, const Arguments& inputs);

}  // namespace potentia::cli
