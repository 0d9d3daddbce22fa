#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace potentia::harness {

/// Throws std::system_error, with errno's reason, unless a system call has succeeded.
inline void require(bool succeeded, const std::string& what) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), what);
    }
}

/// Throws `what` if a write fails.
inline void write_all(int descriptor, std::string_view bytes, const std::string& what) {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
        require(count > 0, what);
        bytes.remove_prefix(count);
    }
}

/// An open file, closed with the object.
class Descriptor {
public:
    /// Takes the result of open(), and throws `what` if that failed.
    Descriptor(int number, const std::string& what) : number_(number) {
        require(number >= 0, what);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }

    int get() const { return number_; }

private:
    int number_;
};

}  // namespace potentia::harness
