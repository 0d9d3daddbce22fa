// XML that is read in pieces is read as it is whole.

#include <potentia/graph/detail/say.hpp>
#include <potentia/io/formats/xml_pieces.hpp>
#include <support/reading.hpp>

#include <boost/test/unit_test.hpp>

#include <random>

namespace xml_pieces_test {

using namespace potentia::test;
using potentia::io::detail::XmlPieces;

/// Each element with its place, its attributes and its parts. Nothing if the text has a fault.
std::optional<std::string> outline_of(const std::string& text, std::size_t piece_size,
                                      int& pieces) {
    XmlPieces xml(text, piece_size);
    std::string outline;
    const std::function<void(pugi::xml_node)> walk = [&](pugi::xml_node parent) {
        for (const pugi::xml_node child : parent.children()) {
            if (xml.stands_for_run(child)) {
                xml.for_each_piece([&](pugi::xml_node piece) {
                    ++pieces;
                    walk(piece);
                });
            } else if (child.type() == pugi::node_element) {
                outline += std::to_string(xml.offset_of(child)) + child.name() +
                           child.first_attribute().value() + '(';
                walk(child);
                outline += ')';
            }
        }
    };
    walk(xml.frame());
    return xml.result() ? std::optional(outline) : std::nullopt;
}

BOOST_AUTO_TEST_SUITE(xml_pieces)

BOOST_AUTO_TEST_CASE(any_text_gives_the_same_elements_or_a_fault_both_ways) {
    const std::vector<std::string> usual{"<node id='a'/>",
                                         "<edge source='b'><data key='w'>2</data></edge>", "\n"};
    const std::vector<std::string> odd{"<!-- <edge/></graph> -->",
                                       "<![CDATA[<node/>]]>",
                                       "<node id='c'><graph><node/><edge/></graph></node>",
                                       "<edge><data><node/><edge/><edge/></data></edge>",
                                       "</graph><graph>",
                                       "<?pi <edge/>?>",
                                       "<edge>",
                                       "</edge>",
                                       "<run/>",
                                       "text",
                                       std::string(1, '\0')};
    std::mt19937 random(1);
    int pieces = 0;
    int faults = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = "<graphml><graph>";
        for (int part = 0; part < 20; ++part) {
            const std::vector<std::string>& from = random() % 10 == 0 ? odd : usual;
            text += from[random() % from.size()];
        }
        text += "</graph><data key='z'/></graphml>" + (round % 7 == 0 ? odd[0] : "");
        const auto whole = outline_of(text, text.size(), pieces);
        faults += whole ? 0 : 1;
        BOOST_TEST((outline_of(text, 1 + random() % 60, pieces) == whole), text);
    }
    BOOST_TEST(pieces > 3000);
    BOOST_TEST(faults > 100);
}

BOOST_AUTO_TEST_CASE(a_long_file_keeps_its_values_and_its_lines) {
    std::string text = "<graphml><key id='d' for='edge' attr.name='duration'/><graph>\n";
    constexpr int size = 4000;
    for (int at = 0; at < size; ++at) {
        text += potentia::text_of(
            "<edge source='v{}' target='v{}'><data key='d'>2</data></edge><node id='v{}'/>\n", at,
            (at + 1) % size, at);
    }
    const std::string end = "</graph></graphml>";
    check_read(run({"periods"}, text + end), {"v3999,8000"});
    check_refused(run({"periods"}, text + "<edge source='v0'/>\n" + end), 1,
                  ":4002: the edge has no target");
    check_refused(
        run({"periods", "--graph", "1"},
            "<graphml><graph/>" + text.substr(text.find("<graph>")) + "<edge a=b/>" + end),
        1, "not well formed");
    check_refused(run({"periods"}, text + "<edge source=v0/>\n" + end), 1,
                  ":4002: the XML is not well formed");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace xml_pieces_test
