#include <cli/command_line.hpp>

#include <fmt/core.h>

#include <limits>

namespace potentia::cli {
namespace {

std::string closing_help() {
    std::string help = "Families:\n";
    for (const generate::Family& family : generate::families()) {
        help += fmt::format("  {:10}{:14}{}\n", family.name, family.problem, family.summary);
    }
    return help +
           "\nExamples:\n"
           "  potentia generate layered --vertices 10000 | potentia rank --stats\n"
           "  potentia generate sparse --vertices 1000 --density 10 --weights 1..5\n"
           "  potentia generate bom --vertices 1000 --seed 7 -o bom.txt\n";
}

generate::Shape shape_of(const std::string& density, const std::string& weights) {
    generate::Shape shape;
    if (!density.empty()) {
        shape.density = Number::parse(density);
        if (!shape.density || *shape.density < 0) {
            throw UsageError("--density takes arcs a vertex, such as 2.5, not '" + density + "'");
        }
    }
    if (!weights.empty()) {
        const std::size_t dots = weights.find("..");
        const auto bound = [](const std::string& text, std::uint32_t least) {
            return static_cast<std::uint32_t>(
                whole_number("each end of --weights LOW..HIGH", text, least, generate::most_value));
        };
        const std::uint32_t least = bound(weights.substr(0, dots), 0);
        shape.values = {least,
                        dots == std::string::npos ? least : bound(weights.substr(dots + 2), least)};
    }
    return shape;
}

}  // namespace

int generate_command(const Arguments& arguments) {
    std::string vertices;
    std::string seed = "1";
    std::string density;
    std::string weights;
    std::string output = "-";
    CommandLine line(
        "Usage: potentia generate FAMILY --vertices N [OPTIONS]\n\n"
        "Writes a random graph in the plain format. A seed gives the same bytes everywhere.\n",
        closing_help());
    line.option("vertices", "N", vertices, "how many vertices");
    line.option("density", "D", density, "arcs a vertex, such as 2.5 (default: the family's own)");
    line.option("weights", "LOW..HIGH", weights,
                "the range of the values on the arcs (default 1..10000; for bom 1..9)");
    line.option("seed", "S", seed, "a whole number (default 1)");
    line.option("output,o", "FILE", output, "write here; FILE is replaced only on success");
    if (!line.parse(arguments)) {
        return status::done;
    }
    const std::string& name = line.operands(1, 1).front();
    const generate::Family* family = generate::find_family(name);
    if (family == nullptr) {
        std::string known;
        for (const generate::Family& other : generate::families()) {
            known.append(known.empty() ? "" : ", ") += other.name;
        }
        throw UsageError("there is no family '" + name + "'; there are " + known);
    }
    if (vertices.empty()) {
        throw UsageError("say how large, as in --vertices 1000");
    }
    if (const std::string word = format_word(output); !word.empty() && word != "plain") {
        throw UsageError("generate writes the plain format, not " + word +
                         "; end the name in .txt");
    }
    const auto count = whole_number("--vertices", vertices, 1, generate::most_vertices);
    const generate::Instance instance =
        generate::make(*family, static_cast<Vertex>(count),
                       whole_number("--seed", seed, 0, std::numeric_limits<std::uint64_t>::max()),
                       shape_of(density, weights));
    write_output(output, [&](std::ostream& out) {
        task::find_problem(family->problem).write_plain(out, instance);
    });
    return status::done;
}

}  // namespace potentia::cli
