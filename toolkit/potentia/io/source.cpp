#include <potentia/io/source.hpp>

#include <potentia/graph/limits.hpp>
#include <potentia/io/detail/gzip.hpp>
#include <potentia/io/detail/unicode.hpp>
#include <potentia/io/input_error.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

namespace potentia::io {
namespace {

Source read_bytes(const std::string& path) {
    Source source{path == "-" ? "<stdin>" : path, {}};
    const auto refuse_size = [&](std::uintmax_t size) {
        if (size > limits::file_bytes) {
            throw InputError(source.name, 0,
                             "the input is larger than the limit of " +
                                 std::to_string(limits::file_bytes >> 30) + " GiB");
        }
    };
    const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(
        path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
    if (!file) {
        throw InputError(source.name, 0, std::string("cannot open it: ") + std::strerror(errno));
    }
    std::error_code no_size;
    if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
        refuse_size(size);
        source.text.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        refuse_size(source.text.size() + count);
        source.text.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        throw InputError(source.name, 0, std::string("cannot read it: ") + std::strerror(errno));
    }
    return source;
}

/// .xlsx and .ods are zip archives, and .xls is a compound document.
bool is_workbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

}  // namespace

Source read_source(const std::string& path, const std::string& encoding) {
    Source source = read_bytes(path);
    if (detail::is_gzip(source.text)) {
        source.text = detail::gunzip(source);
    }
    if (is_workbook(source.text)) {
        throw InputError(source.name, 0,
                         "this is a workbook or a zip archive; save the sheet as CSV, or unpack "
                         "the archive");
    }
    detail::decode(source, encoding);
    return source;
}

}  // namespace potentia::io
