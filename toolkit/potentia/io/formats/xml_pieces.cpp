// The run is found by a search of the text, which may hit a comment or a nested element. pugixml
// judges each cut: the frame must have the run directly in a graph, and each piece must be whole.

#include <potentia/io/formats/xml_pieces.hpp>

#include <algorithm>
#include <new>

namespace potentia::io::detail {
namespace {

constexpr std::string_view stand_in = "<run/>";

}  // namespace

XmlPieces::XmlPieces(std::string_view text, std::size_t piece_size)
    : text_(text), piece_size_(piece_size) {
    // The run is in the last graph to close, and holds no other, nor any comment.
    const std::size_t close = std::min(text.rfind("</graph>"), text.size());
    std::size_t first = 0;
    for (std::size_t at = text.find('<'); at < close; at = text.find('<', at + 1)) {
        const std::string_view tag = text.substr(at + 1);
        first = tag.starts_with('!') || tag.starts_with('?') || tag.starts_with("/graph") ||
                        tag.starts_with("graph")
                    ? at
                    : first;
    }
    run_start_ = next_element(first, close);
    run_end_ = close;
    // pugixml would take a zero byte for the end of its piece.
    if (close < text.size() && text.find('\0') == std::string_view::npos &&
        run_end_ - run_start_ > piece_size &&
        load(frame_, std::string(text.substr(0, run_start_))
                         .append(stand_in)
                         .append(text.substr(run_end_)))) {
        stand_in_ = frame_.find_node([&](pugi::xml_node it) {
            return it.offset_debug() == static_cast<std::ptrdiff_t>(run_start_) + 1;
        });
    }
    if (std::string_view(stand_in_.parent().name()) != "graph") {
        stand_in_ = {};
        run_start_ = run_end_ = text.size();
        load(frame_, text);
    }
}

void XmlPieces::for_each_piece(const std::function<void(pugi::xml_node)>& visit) {
    pugi::xml_document piece;
    for (std::size_t start = run_start_, size = piece_size_; start < run_end_ && !is_run_read_;) {
        const std::size_t end = next_element(start + size, run_end_);
        if (load(piece, text_.substr(start, end - start), pugi::parse_fragment)) {
            piece_start_ = start;
            visit(piece);
            start = end;
            size = piece_size_;
        } else if (end < run_end_) {
            size = 2 * (end - start);
        } else {
            result_.offset += static_cast<std::ptrdiff_t>(start);
            break;
        }
    }
    piece_start_ = 0;
    is_run_read_ = true;
}

std::size_t XmlPieces::offset_of(pugi::xml_node node) const {
    const auto offset = static_cast<std::size_t>(node.offset_debug());
    return piece_start_ > 0 ? piece_start_ + offset
           : offset < run_start_ + stand_in.size()
               ? offset
               : offset - stand_in.size() + run_end_ - run_start_;
}

bool XmlPieces::load(pugi::xml_document& document, std::string_view text, unsigned more_flags) {
    result_ = document.load_buffer(
        text.data(), text.size(),
        pugi::parse_default | pugi::parse_doctype | pugi::parse_embed_pcdata | more_flags,
        pugi::encoding_utf8);
    if (result_.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    return result_;
}

std::size_t XmlPieces::next_element(std::size_t from, std::size_t end) const {
    std::size_t at = text_.find('<', from);
    while (at < end && !text_.substr(at).starts_with("<edge") &&
           !text_.substr(at).starts_with("<node")) {
        at = text_.find('<', at + 1);
    }
    return std::min(at, end);
}

}  // namespace potentia::io::detail
