#ifndef POTENTIA_COMMIT
#define POTENTIA_COMMIT "unknown"
#endif
#ifndef POTENTIA_FLAGS
#define POTENTIA_FLAGS "unknown"
#endif

namespace potentia::harness {

extern const char* const built_commit = POTENTIA_COMMIT;
extern const char* const built_flags = POTENTIA_FLAGS;

}  // namespace potentia::harness
