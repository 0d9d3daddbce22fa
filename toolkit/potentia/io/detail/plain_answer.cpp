#include <potentia/io/detail/plain_answer.hpp>

#include <potentia/io/detail/words.hpp>

namespace potentia::io::detail {

void write_plain(TextWriter& out, const Input<periods::Problem>& /*input*/,
                 const periods::Solution& solution) {
    for (const Number& period : solution.periods) {
        out << period << "\n";
    }
}

std::vector<Number> read_plain_answer(const Source& source) {
    std::vector<Number> values;
    for (Words words(source); words.advance();) {
        values.push_back(words.take_number("answer"));
    }
    return values;
}

}  // namespace potentia::io::detail
