#include <potentia/io/detail/inert_svg.hpp>

#include <potentia/graph/error.hpp>

#include <pugixml.hpp>

#include <sstream>
#include <utility>
#include <vector>

namespace potentia::io::detail {
namespace {

constexpr std::string_view elements =
    " svg g title polygon polyline path ellipse text tspan defs linearGradient radialGradient "
    "stop ";
constexpr std::string_view attributes =
    " xmlns width height viewBox id class transform points d x y cx cy rx ry r fx fy x1 y1 x2 y2"
    " fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray offset gradientUnits"
    " style text-anchor text-decoration baseline-shift xml:space font-family font-size font-style"
    " font-weight font-stretch ";

bool is_listed(std::string_view list, const char* name) {
    return list.find(' ' + std::string(name) + ' ') != std::string_view::npos;
}

/// A paint or a style can name a resource, but only with a bracket.
bool is_inert(pugi::xml_node element, pugi::xml_attribute attribute) {
    const std::string_view name = attribute.name();
    std::string_view value = attribute.value();
    if (name == "xmlns" || name == "style") {
        return name == "xmlns" ? value == "http://www.w3.org/2000/svg"
                               : element.name() == std::string_view("stop") &&
                                     value.find('(') == std::string_view::npos;
    }
    value.remove_prefix(value.starts_with("url(#") ? 5 : 0);
    return is_listed(attributes, attribute.name()) &&
           (name == "transform" || value.find('(') == std::string_view::npos);
}

}  // namespace

std::string inert_svg(const std::string& svg) {
    pugi::xml_document document;
    if (!document.load_buffer(svg.data(), svg.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single,
                              pugi::encoding_utf8)) {
        throw Error(
            "Graphviz wrote SVG that is not well formed; look for a quote or a < in the "
            "graph's font names, colours and ids");
    }
    for (std::vector<pugi::xml_node> pending{document}; !pending.empty();) {
        pugi::xml_node parent = pending.back();
        pending.pop_back();
        for (pugi::xml_attribute next = parent.first_attribute(); !next.empty();) {
            const pugi::xml_attribute attribute = std::exchange(next, next.next_attribute());
            if (!is_inert(parent, attribute)) {
                parent.remove_attribute(attribute);
            }
        }
        for (pugi::xml_node next = parent.first_child(); !next.empty();) {
            pugi::xml_node child = std::exchange(next, next.next_sibling());
            if (child.name() == std::string_view("a")) {
                child.set_name("g");
            }
            if (child.type() == pugi::node_element && is_listed(elements, child.name())) {
                pending.push_back(child);
            } else if (child.type() != pugi::node_pcdata) {
                parent.remove_child(child);
            }
        }
    }
    std::ostringstream out;
    document.save(out, "", pugi::format_indent, pugi::encoding_utf8);
    return out.str();
}

}  // namespace potentia::io::detail
