#include <potentia/io/source.hpp>

#include <potentia/graph/detail/say.hpp>
#include <potentia/graph/limits.hpp>
#include <potentia/io/input_error.hpp>
#include <potentia/io/text/unicode.hpp>

#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

namespace potentia::io {
namespace {

void refuse_size(const Source& source, std::uint64_t size, const char* when = "") {
    if (size > limits::file_bytes) {
        throw InputError(
            source.name, 0,
            say("{}the input is larger than the limit of {} GiB", when, limits::file_bytes >> 30));
    }
}

namespace streams = boost::iostreams;

constexpr std::streamsize block_size = 1 << 16;

/// Hands each block of the unpacked text to `take`.
template <class Take>
void unpack(const Source& packed, Take take) {
    streams::filtering_istreambuf in;
    in.push(streams::gzip_decompressor(streams::gzip::default_window_bits, block_size), block_size);
    in.push(streams::array_source(packed.text.data(), packed.text.size()));
    std::array<char, block_size> block{};
    try {
        while (const std::streamsize count = in.sgetn(block.data(), block_size)) {
            take(std::string_view(block.data(), static_cast<std::size_t>(count)));
        }
    } catch (const std::ios_base::failure&) {
        throw InputError(packed.name, 0,
                         "the gzip data is cut short or damaged; copy or pack the file again");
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

Source read_file(const std::string& path) {
    Source source{path == "-" ? "<stdin>" : path, {}};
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
    return source;
}

}  // namespace

Source read_bytes(const std::string& path, const std::string& encoding) {
    Source source = read_file(path);
    if (source.text.starts_with("\x1F\x8B")) {
        source.text = gunzip(source);
    }
    source.encoding = encoding;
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
