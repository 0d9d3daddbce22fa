#include <potentia/io/detail/svg.hpp>

#include <potentia/io/detail/inert_svg.hpp>
#include <potentia/io/detail/unicode.hpp>

#include <graphviz/gvc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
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
    for (Agraph_t* subgraph : dot.subgraphs()) {
        forget_files(subgraph);
    }
    for (Agnode_t* node : dot.nodes()) {
        forget_files(node);
    }
    for (Agedge_t* edge : dot.edges()) {
        forget_files(edge);
    }
    clear_attribute(dot.root(), "layout");
    clear_attribute(dot.root(), "phase");
    // Straightening the edges to the last step takes most of the time on a dense graph.
    if (dot.edges().size() > 300 && attribute(dot.root(), "nslimit").empty()) {
        set_attribute(dot.root(), "nslimit", "2");
        set_attribute(dot.root(), "mclimit", "0.3");
    }
}

[[noreturn]] void lay_out_and_exit(Agraph_t* graph, int out) {
    const rlimit time{most_seconds, most_seconds + 1};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CPU, &time);
    setrlimit(RLIMIT_CORE, &no_core);
    // If Graphviz calls exit(), what the parent has buffered must not be written twice.
    std::FILE* file = fdopen(out, "w");
    const bool is_quiet =
        close(STDOUT_FILENO) == 0 && std::freopen("/dev/null", "w", stderr) != nullptr;
    GVC_t* context = gvContext();
    const bool is_done = is_quiet && file != nullptr && gvLayout(context, graph, "dot") == 0 &&
                         gvRender(context, graph, "svg", file) == 0 && std::fflush(file) == 0;
    _exit(is_done ? 0 : 1);
}

}  // namespace

std::string render_svg(DotGraph& dot) {
    prepare(dot);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start Graphviz");
    }
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        lay_out_and_exit(dot.root(), ends[1]);
    }
    close(ends[1]);
    std::string svg;
    std::array<char, 1 << 16> block{};
    for (ssize_t count = 0; (count = read(ends[0], block.data(), block.size())) > 0 ||
                            (count < 0 && errno == EINTR);) {
        svg.append(block.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    }
    close(ends[0]);
    int status = 1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        throw LimitError("Graphviz needs more than the limit of " + std::to_string(most_seconds) +
                         " seconds to lay this graph out; use --to dot or --to csv");
    }
    if (status != 0) {
        throw Error(
            "Graphviz cannot lay this graph out; use --to dot, and run dot on that to see why");
    }
    return inert_svg(svg);
}

}  // namespace potentia::io::detail
