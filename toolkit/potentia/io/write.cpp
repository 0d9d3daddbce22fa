#include <potentia/io/write.hpp>

#include <potentia/io/detail/csv_answer.hpp>
#include <potentia/io/detail/drawing.hpp>
#include <potentia/io/detail/json_answer.hpp>
#include <potentia/io/detail/plain_answer.hpp>
#include <potentia/io/detail/rank_answer.hpp>
#include <potentia/io/detail/requirements_answer.hpp>

namespace potentia::io {
namespace {

template <class Problem, class Solution>
void write_as(std::ostream& stream, OutputFormat format, const Input<Problem>& input,
              const Solution& solution) {
    detail::TextWriter out(stream);
    switch (format) {
        case OutputFormat::plain:
            detail::write_plain(out, input, solution);
            break;
        case OutputFormat::csv:
            detail::write_csv(out, input, solution);
            break;
        case OutputFormat::json:
            detail::write_json(out, input, solution);
            break;
        case OutputFormat::dot:
        case OutputFormat::svg:
            out << detail::draw(format, input, solution);
            break;
    }
    out.flush();
}

}  // namespace

void write(std::ostream& out, OutputFormat format, const Input<requirements::Problem>& input,
           const requirements::Solution& solution) {
    write_as(out, format, input, solution);
}

void write(std::ostream& out, OutputFormat format, const Input<rank::Problem>& input,
           const rank::Solution& solution) {
    write_as(out, format, input, solution);
}

void write(std::ostream& out, OutputFormat format, const Input<periods::Problem>& input,
           const periods::Solution& solution) {
    write_as(out, format, input, solution);
}

}  // namespace potentia::io
