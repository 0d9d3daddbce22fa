#include <harness/digest.hpp>

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>

namespace potentia::harness {
namespace {

constexpr std::uint64_t hash_of_nothing = 0xcbf29ce484222325;

std::uint64_t extended(std::uint64_t hash, std::string_view bytes) {
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

}  // namespace

std::string digest(std::string_view bytes) {
    return fmt::format("{:016x}", extended(hash_of_nothing, bytes));
}

std::string digest_file(const std::string& path) {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) {
        return {};
    }
    std::ifstream file(path, std::ios::binary);
    std::uint64_t hash = hash_of_nothing;
    std::array<char, 1 << 16> block{};
    while (file) {
        file.read(block.data(), block.size());
        hash = extended(hash, {block.data(), static_cast<std::size_t>(file.gcount())});
    }
    return file.eof() ? fmt::format("{:016x}", hash) : std::string();
}

}  // namespace potentia::harness
