#include <harness/digest.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace potentia::harness {
namespace {

class Fnv {
public:
    void add(std::string_view bytes) {
        for (const char byte : bytes) {
            state_ = (state_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
        }
    }

    std::string hexadecimal() const {
        std::ostringstream text;
        text << std::hex << std::setfill('0') << std::setw(16) << state_;
        return text.str();
    }

private:
    std::uint64_t state_ = 0xcbf29ce484222325;
};

}  // namespace

std::string digest(std::string_view bytes) {
    Fnv hash;
    hash.add(bytes);
    return hash.hexadecimal();
}

std::string digest_file(const std::string& path) {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) {
        return {};
    }
    std::ifstream file(path, std::ios::binary);
    Fnv hash;
    std::array<char, 1 << 16> block{};
    while (file) {
        file.read(block.data(), block.size());
        hash.add({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    return file.eof() ? hash.hexadecimal() : std::string();
}

}  // namespace potentia::harness
