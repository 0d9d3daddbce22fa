// The libFuzzer targets, one for each parser; $POTENTIA_FUZZ_TARGET picks one. Any bytes must end
// in an InputError or in a problem that the library finds valid.

#include <potentia/io/requirements_read.hpp>
#include <potentia/io/verify.hpp>
#include <potentia/io/write.hpp>
#include <potentia/pipeline/check.hpp>
#include <potentia/pipeline/variants.hpp>
#include <potentia/retime/check.hpp>
#include <potentia/retime/variants.hpp>
#include <support/workbook.hpp>

#include <cstdlib>
#include <functional>
#include <sstream>

namespace {

using namespace potentia;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void read_by(auto read) {
    try {
        validate(read().problem);
    } catch (const io::InputError&) {
        return;
    }
}

/// The first line is also the code of a format, and the rest may close the rows and merge cells.
std::string workbook_of(const std::string& text) {
    test::Parts parts = test::workbook_parts({{"Sheet", text}});
    std::string& styles = parts["xl/styles.xml"];
    if (const std::size_t end = text.find('\n'); end != std::string::npos) {
        styles.replace(styles.find("0.0%"), 4, text, 0, end);
    }
    return test::archive(parts);
}

/// The length of the text picks the problem and its options.
void read_graph(const std::string& text, io::InputFormat format) {
    using enum io::InputFormat;
    // A change to an archive only breaks its checksum, so the bytes are the rows of a sheet.
    const io::Source source{"input", format == xlsx ? workbook_of(text) : text};
    io::ReadOptions options{.format = format, .unit = text.size() % 4 == 0};
    options.transposes = format == matrix && text.size() % 7 == 0;
    options.orients = text.size() % 7 == 1;
    options.graph = (format == dot || format == json) && text.size() % 7 == 2 ? "2" : "";
    if ((format == csv || format == edges) && text.size() % 3 != 0 && text.size() % 5 == 0) {
        options.columns = {{"from", "1"}, {"to", "2"}};
    }
    // A few digits can promise millions of numbered items, and each has a demand to fill in.
    const bool has_names = format != plain && format != mtx && format != dimacs;
    if (has_names && text.size() % 3 == 0) {
        const io::PlanOptions plan{
            .output_row = format == matrix && text.size() % 2 == 0 ? "c" : "",
            .demanded = std::vector<std::string>(text.size() % 2, "a"),
            .chooses = text.size() % 5 == 1};
        read_by([&] { return io::read_plan({&source, 1}, {}, options, plan); });
    } else if (text.size() % 3 == 1) {
        read_by([&] { return io::read<rank::Problem>(source, options); });
    } else {
        const bool is_markov = has_names && text.size() % 2 == 0;
        read_by([&] { return io::read_periods(source, options, false, is_markov); });
    }
}

/// The input is proved, and written in each form. The readers take what is written.
void solve_and_write(const auto& input) {
    // A header alone may bring thousands of inputs.
    if (input.problem.graph.vertex_count > 500) {
        return;
    }
    const auto solution = solve(input.problem);
    require(!check(input.problem, solution));
    for (const auto form : {io::OutputFormat::aig, io::OutputFormat::aag, io::OutputFormat::blif}) {
        std::ostringstream out;
        io::write(out, form, input, solution);
        try {
            io::read<periods::Problem>({"output", out.str()});
        } catch (const io::InputError& error) {
            require(error.message().pattern().ends_with("no vertices"));
        }
    }
}

void read_circuit(const std::string& text, io::InputFormat format) {
    read_graph(text, format);
    solve_and_write(io::read<retime::Problem>({"input", text}, {.format = format}));
    auto input = io::read<pipeline::Problem>({"input", text}, {.format = format});
    input.problem.goal.clock = 1 + text.size() % 3;
    solve_and_write(input);
}

template <class Problem>
io::Input<Problem> small_input() {
    auto input = io::read<Problem>({"small.csv", "from,to,quantity\na,b,2\nb,c,1\na,c,3\n"});
    if constexpr (std::same_as<Problem, pipeline::Problem>) {
        input.problem.delays = {1, 1, 1};
        input.problem.goal.clock = 2;
    }
    return input;
}

void read_pins(const std::string& text) {
    auto input = small_input<rank::Problem>();
    io::add_pins(input, {"pins", text});
    validate(input.problem);
}

/// The length of the text picks the kind of side file.
void read_side_file(const std::string& text) {
    const io::Source bill{"small.csv", "from,to,quantity,unit\na,b,2,kg\nb,c,1,\na,c,3,g\n"};
    const io::SideFile file{static_cast<io::SideFile::Kind>(text.size() % 6), {"list", text}};
    validate(
        io::read_plan({&bill, 1}, {&file, 1}, {}, {.lists_orders = true, .start = "2027-03-01"})
            .problem);
}

void read_delays(const std::string& text) {
    auto input = small_input<pipeline::Problem>();
    io::add_delays(input, {"delays", text});
    validate(input.problem);
}

template <class Problem>
void judge(const std::string& text) {
    static const io::Input<Problem> input = small_input<Problem>();
    try {
        io::verify(input, {"answer", text});
    } catch (const Error&) {
        return;
    }
}

void read_answer(const std::string& text) {
    judge<requirements::Problem>(text);
    judge<rank::Problem>(text);
    judge<periods::Problem>(text);
    judge<pipeline::Problem>(text);
}

std::function<void(const std::string&)> chosen_target() {
    const char* chosen = std::getenv("POTENTIA_FUZZ_TARGET");
    const std::string name = chosen == nullptr ? "plain" : chosen;
    if (name == "lists" || name == "delays") {
        return name == "lists" ? read_side_file : read_delays;
    }
    if (name == "pins" || name == "answer") {
        return name == "pins" ? read_pins : read_answer;
    }
    return [format = io::input_format_named(name).value()](const std::string& text) {
        (format >= io::InputFormat::aiger ? read_circuit : read_graph)(text, format);
    };
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const auto target = chosen_target();
    try {
        target({bytes, bytes + size});
    } catch (const potentia::io::InputError&) {
        return 0;
    }
    return 0;
}
