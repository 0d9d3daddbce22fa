#include <potentia/io/detail/gzip.hpp>

#include <potentia/graph/limits.hpp>
#include <potentia/io/input_error.hpp>

#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>

#include <array>

namespace potentia::io::detail {
namespace {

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

}  // namespace

std::string gunzip(const Source& packed) {
    // Graphs shrink less than tenfold. Text that outgrows this is measured before it is kept, so
    // that a small file cannot fill the memory on its way to the limit.
    const std::uint64_t believable = 32 * std::uint64_t{packed.text.size()};
    std::string text;
    std::uint64_t size = 0;
    unpack(packed, [&](std::string_view block) {
        size += block.size();
        if (size > limits::file_bytes) {
            throw InputError(packed.name, 0,
                             "unpacked, the input is larger than the limit of " +
                                 std::to_string(limits::file_bytes >> 30) + " GiB");
        }
        text += size <= believable ? block : "";
    });
    if (size > believable) {
        text.clear();
        text.reserve(size);
        unpack(packed, [&](std::string_view block) { text += block; });
    }
    return text;
}

}  // namespace potentia::io::detail
