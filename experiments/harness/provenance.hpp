#pragma once

#include <harness/record.hpp>

namespace potentia::harness {

/// The build sets these two in stamp.cpp, the only file that a new commit recompiles.
extern const char* const built_commit;
extern const char* const built_flags;

/// Of this program, on this machine.
Provenance current_provenance();

}  // namespace potentia::harness
