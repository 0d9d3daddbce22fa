#pragma once

// A tree of XML takes several times the room of its text. So the long run of nodes and edges that
// most of a GraphML file is goes to pugixml a piece at a time.

#include <potentia/io/formats/xml.hpp>

#include <functional>

namespace potentia::io::detail {

class XmlPieces {
public:
    /// The text must outlive this. `piece_size` is in bytes.
    explicit XmlPieces(std::string_view text, std::size_t piece_size = std::size_t{1} << 16);

    /// One element in it stands for the run, if there is one.
    const pugi::xml_document& frame() const { return frame_; }
    bool stands_for_run(pugi::xml_node element) const { return element == stand_in_; }

    /// Each piece is some of the run's elements, in their order. It stops at a fault, and a second
    /// call does nothing.
    void for_each_piece(const std::function<void(pugi::xml_node piece)>& visit);

    /// In the text, of a node of the frame or of the piece in hand.
    std::size_t offset_of(pugi::xml_node node) const;

    /// False if the frame or a piece is not well formed. Its offset is in the text.
    const pugi::xml_parse_result& result() const { return result_; }

private:
    bool load(pugi::xml_document& document, std::string_view text, unsigned more_flags = 0);
    std::size_t next_element(std::size_t from, std::size_t end) const;

    std::string_view text_;
    std::size_t piece_size_;
    std::size_t run_start_ = 0;
    std::size_t run_end_ = 0;
    /// Of the piece in hand; 0 if there is none.
    std::size_t piece_start_ = 0;
    bool is_run_read_ = false;
    pugi::xml_document frame_;
    pugi::xml_node stand_in_;
    pugi::xml_parse_result result_;
};

}  // namespace potentia::io::detail
