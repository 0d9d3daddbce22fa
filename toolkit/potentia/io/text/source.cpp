#include <potentia/io/source.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/io/text/unicode.hpp>

#include <zlib.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

namespace potentia::io {
namespace {

void refuse_size(const Source& source, std::uint64_t size, const char* when = "") {
    if (size > limits::file_bytes) {
        throw InputError(
            source.name, 0,
            say("{}the input is larger than the limit of {} GiB", when, limits::file_bytes >> 30));
    }
}

/// Hands each block of the unpacked text to `take`. A file may have several members, and zeros
/// after the last, as tape and some archivers leave them.
template <class Take>
void unpack(const Source& packed, Take take) {
    z_stream stream{};
    if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> end(&stream, inflateEnd);
    std::array<char, 1 << 16> block{};
    for (std::string_view rest = packed.text;;) {
        const auto given = static_cast<uInt>(std::min<std::size_t>(rest.size(), 1 << 30));
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(rest.data()));
        stream.avail_in = given;
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError(packed.name, 0,
                             "the gzip data is cut short or damaged; copy or pack the file again");
        }
        rest.remove_prefix(given - stream.avail_in);
        take(std::string_view(block.data(), block.size() - stream.avail_out));
        if (status == Z_STREAM_END) {
            if (rest.find_first_not_of('\0') == std::string_view::npos) {
                return;
            }
            inflateReset(&stream);
        }
    }
}

std::string gunzip(const Source& packed) {
    // Graphs shrink less than tenfold. Text that outgrows this is measured before it is kept, so
    // that a small file cannot fill the memory on its way to the limit.
    const std::uint64_t believable = 32 * std::uint64_t{packed.text.size()};
    std::string text;
    std::uint64_t size = 0;
    unpack(packed, [&](std::string_view block) {
        size += block.size();
        refuse_size(packed, size, "unpacked, ");
        text += size <= believable ? block : "";
    });
    if (size > believable) {
        text.clear();
        text.reserve(size);
        unpack(packed, [&](std::string_view block) { text += block; });
    }
    return text;
}

}  // namespace

Source read_bytes(const std::string& path, const std::string& encoding) {
    Source source{.name = path == "-" ? "<stdin>" : path, .text = {}, .encoding = encoding};
    const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(
        path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
    if (!file) {
        throw InputError(source.name, 0, std::string("cannot open it: ") + std::strerror(errno));
    }
    std::error_code no_size;
    if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
        refuse_size(source, size);
        source.text.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        refuse_size(source, source.text.size() + count);
        source.text.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        throw InputError(source.name, 0, std::string("cannot read it: ") + std::strerror(errno));
    }
    if (source.text.starts_with("\x1F\x8B")) {
        source.text = gunzip(source);
    }
    return source;
}

Source read_source(const std::string& path, const std::string& encoding) {
    Source source = read_bytes(path, encoding);
    if (const auto text = detail::as_text(source); text.get() != &source) {
        return *text;
    }
    return source;
}

}  // namespace potentia::io
