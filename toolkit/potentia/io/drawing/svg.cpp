#include <potentia/io/drawing/canvas.hpp>

#include <potentia/io/text/unicode.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unicode/unistr.h>
#include <unistd.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>
#include <system_error>

namespace potentia::io::detail {
namespace {

constexpr rlim_t most_seconds = 60;

void forget_files(void* object) {
    for (const char* name : {"image", "imagepath", "shapefile", "fontpath", "stylesheet"}) {
        clear_attribute(object, name);
    }
    for (const char* name : {"label", "xlabel", "headlabel", "taillabel"}) {
        if (is_html(object, name) &&
            lower_case(attribute(object, name)).find("<img") != std::string::npos) {
            set_attribute(object, name, agobjkind(object) == AGNODE ? "\\N" : "");
        }
    }
}

void prepare(DotGraph& dot) {
    forget_files(dot.root());
    std::ranges::for_each(dot.subgraphs(), forget_files);
    std::ranges::for_each(dot.nodes(), forget_files);
    std::ranges::for_each(dot.edges(), forget_files);
    clear_attribute(dot.root(), "layout");
    clear_attribute(dot.root(), "phase");
    // Straightening the edges to the last step takes most of the time on a dense graph.
    if (dot.edges().size() > 300 && attribute(dot.root(), "nslimit").empty()) {
        set_attribute(dot.root(), "nslimit", "2");
        set_attribute(dot.root(), "mclimit", "0.3");
    }
}

/// A file that lives in memory, as long as this does.
struct Scratch {
    int descriptor = memfd_create("potentia", MFD_CLOEXEC);
    std::string path = "/proc/self/fd/" + std::to_string(descriptor);

    ~Scratch() { close(descriptor); }
};

/// Graphviz may exit, crash or run for hours, so it has a process of its own. Gives its wait
/// status, or 0 where SIGCHLD is ignored and none is kept.
int run_dot(const Scratch& input, const Scratch& output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.descriptor, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output.descriptor, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const std::array<const char*, 3> command{"dot", "-Tsvg", nullptr};
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, "dot", &files, nullptr, const_cast<char**>(command.data()), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw Error(say("cannot run Graphviz's program dot: {}; install it, or use {}",
                        std::strerror(error), to("dot")));
    }
    const rlimit time{most_seconds, most_seconds + 1};
    const rlimit no_core{0, 0};
    prlimit(child, RLIMIT_CPU, &time, nullptr);
    prlimit(child, RLIMIT_CORE, &no_core, nullptr);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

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

/// Graphviz lets any "&#1;" through as an entity, though XML has no character of that number.
std::string legal_text(const char* text) {
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    for (int at = 0; at < letters.length(); ++at) {
        if (const char16_t letter = letters[at];
            letter >= 0xFFFE || (letter < ' ' && letter != '\t' && letter != '\n')) {
            letters.setCharAt(at, 0xFFFD);
        }
    }
    std::string legal;
    return letters.toUTF8String(legal);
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

/// Keeps of `svg` only the elements and attributes that draw shapes and text. Graphviz copies links
/// and some other attributes into its output as they are. Throws Error if it is not well formed.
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
            pugi::xml_attribute attribute = std::exchange(next, next.next_attribute());
            if (!is_inert(parent, attribute)) {
                parent.remove_attribute(attribute);
            } else {
                attribute.set_value(legal_text(attribute.value()).c_str());
            }
        }
        for (pugi::xml_node next = parent.first_child(); !next.empty();) {
            pugi::xml_node child = std::exchange(next, next.next_sibling());
            if (child.name() == std::string_view("a")) {
                child.set_name("g");
            }
            if (child.type() == pugi::node_element && is_listed(elements, child.name())) {
                pending.push_back(child);
            } else if (child.type() == pugi::node_pcdata) {
                child.set_value(legal_text(child.value()).c_str());
            } else {
                parent.remove_child(child);
            }
        }
    }
    std::ostringstream out;
    document.save(out, "", pugi::format_indent, pugi::encoding_utf8);
    return out.str();
}

}  // namespace

std::string render_svg(DotGraph& dot) {
    prepare(dot);
    const Scratch input;
    const Scratch output;
    if (!(std::ofstream(input.path) << dot.text()).flush()) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot hand the graph to Graphviz");
    }
    const int status = run_dot(input, output);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        throw LimitError(say(
            "Graphviz needs more than the limit of {} seconds to lay this graph out; use {} or {}",
            most_seconds, to("dot"), to("csv")));
    }
    std::ostringstream svg;
    if (status != 0 || !(svg << std::ifstream(output.path).rdbuf())) {
        throw Error(
            say("Graphviz cannot lay this graph out; use {}, and run dot on that to see why",
                to("dot")));
    }
    return inert_svg(svg.str());
}

}  // namespace potentia::io::detail
