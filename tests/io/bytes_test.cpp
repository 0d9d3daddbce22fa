#include <potentia/io/source.hpp>
#include <support/program.hpp>

#include <boost/test/unit_test.hpp>

namespace io_bytes_test {

using namespace potentia;
using namespace potentia::test;

BOOST_AUTO_TEST_SUITE(bytes)

BOOST_AUTO_TEST_CASE(gzip_may_end_in_zeros_or_have_an_empty_extra_field) {
    const Scratch scratch;
    const auto unpacked = [&](const std::string& bytes) {
        return io::read_source(scratch.write("t.gz", bytes)).text;
    };
    std::string packed = execute({"gzip"}, "1 0").out;
    BOOST_TEST(unpacked(packed + std::string(512, '\0')) == "1 0");
    BOOST_CHECK_THROW(unpacked(packed + std::string(5, '\0') + "2 0"), std::runtime_error);
    // The fourth byte holds the flags, and the field's length follows the first ten.
    packed[3] = 4;
    BOOST_TEST(unpacked(packed.insert(10, 2, '\0')) == "1 0");
}

BOOST_AUTO_TEST_CASE(a_code_page_is_that_of_windows) {
    const Scratch scratch;
    BOOST_TEST(io::read_source(scratch.write("t", "\x8C\x63"), "cp949").text == "똠");
    BOOST_TEST(io::read_source(scratch.write("t", "\xA3\xE1"), "CP950").text == "€");
    BOOST_TEST(io::read_source(scratch.write("t", "\x80"), "cp874").text == "€");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace io_bytes_test
