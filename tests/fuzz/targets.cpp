// The libFuzzer targets, one for each parser; $POTENTIA_FUZZ_TARGET picks one. Any bytes must end
// in an InputError or in a problem that the library finds valid.

#include <potentia/io/rank_constraints.hpp>
#include <potentia/io/requirements_read.hpp>
#include <potentia/io/verify.hpp>
#include <support/workbook.hpp>

#include <cstdlib>
#include <functional>

namespace {

using namespace potentia;

template <class Problem>
void read_as(const io::Source& source, const io::ReadOptions& options) {
    try {
        validate(io::read<Problem>(source, options).problem);
    } catch (const io::InputError&) {
        return;
    }
}

/// The length of the text picks the problem and its options.
void read_graph(const std::string& text, io::InputFormat format) {
    using enum io::InputFormat;
    // A change to an archive only breaks its checksum, so the bytes are the rows of a sheet.
    const io::Source source{"input", format == xlsx ? test::workbook({{"Sheet", text}}) : text};
    io::ReadOptions options{.format = format, .unit = text.size() % 4 == 0};
    if ((format == csv || format == edges) && text.size() % 3 != 0 && text.size() % 5 == 0) {
        options.columns = {{"from", "1"}, {"to", "2"}};
    }
    // A few digits can promise millions of numbered items, and each has a demand to fill in.
    const bool has_names = format != plain && format != mtx && format != dimacs;
    if (has_names && text.size() % 3 == 0) {
        options.output_row = format == matrix && text.size() % 2 == 0 ? "c" : "";
        read_as<requirements::Problem>(source, options);
    } else if (text.size() % 3 == 1) {
        read_as<rank::Problem>(source, options);
    } else {
        options.markov = has_names && text.size() % 2 == 0;
        read_as<periods::Problem>(source, options);
    }
}

template <class Problem>
io::Input<Problem> small_input() {
    return io::read<Problem>({"small.csv", "from,to,quantity\na,b,2\nb,c,1\na,c,3\n"});
}

void read_pins(const std::string& text) {
    rank::Problem problem = small_input<rank::Problem>().problem;
    io::add_pins(problem, {"pins", text});
    validate(problem);
}

/// The length of the text picks the kind of side file.
void read_side_file(const std::string& text) {
    const io::Source bill{"small.csv", "from,to,quantity,unit\na,b,2,kg\nb,c,1,\na,c,3,g\n"};
    const io::SideFile file{static_cast<io::SideFile::Kind>(text.size() % 5), {"list", text}};
    validate(
        io::read_plan({&bill, 1}, {&file, 1}, {}, {.lists_orders = true, .start = "2027-03-01"})
            .problem);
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
}

std::function<void(const std::string&)> chosen_target() {
    const char* chosen = std::getenv("POTENTIA_FUZZ_TARGET");
    const std::string name = chosen == nullptr ? "plain" : chosen;
    if (name == "lists") {
        return read_side_file;
    }
    if (name == "pins" || name == "answer") {
        return name == "pins" ? read_pins : read_answer;
    }
    return [format = io::input_format_named(name).value()](const std::string& text) {
        read_graph(text, format);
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
