#include <potentia/io/answers/listing.hpp>

#include <potentia/graph/detail/rounding.hpp>
#include <potentia/io/formats/readers.hpp>
#include <potentia/io/table/row_reader.hpp>
#include <potentia/io/text/names.hpp>
#include <potentia/io/text/unicode.hpp>
#include <potentia/io/text/words.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

using Status = Verdict::Status;

char first_character(const Source& answer) {
    Words words(answer);
    return words.advance() ? words.peek() : '0';
}

}  // namespace

bool is_json(const Source& answer) {
    return first_character(answer) == '{';
}

Verdict by_certificate(const std::optional<Flaw>& flaw) {
    return flaw ? Verdict{Status::wrong, flaw->message}
                : Verdict{Status::correct, "the certificate proves the answer"};
}

bool stands_for(const Number& given, const Number& right, bool is_fed) {
    // A little under 1e-9, since `right` may itself be off by 1e-11.
    return given == right || (is_fed && abs(given - right) * 1'020'000'000 <= right) ||
           (!right.is_integer() &&
            2 * abs(given - right) <= potentia::detail::unit_in_digit(right, 12));
}

Listing::Listing(const Source& answer, const Digraph& graph, const Role& name,
                 std::vector<Role> columns)
    : graph_(graph),
      is_csv_(std::string_view("0123456789+-.").find(first_character(answer)) ==
                  std::string_view::npos &&
              answer.text.find_first_of(",;\t|") != std::string::npos),
      columns_(columns.size()) {
    if (!is_csv_) {
        for (Words words(answer); words.advance();) {
            columns_.front().emplace_back(words.take_number("answer"));
        }
        return;
    }
    const std::size_t name_role = columns.size();
    columns.push_back(name);
    RowReader reader(open_csv(answer, {}), columns, {});
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        columns_[index].resize(reader.has(index) ? graph.vertex_count : 0);
    }
    const VertexFinder finder(graph);
    for (Vertex row = 0; reader.next(); ++row) {
        // A DOT name may have padding, which the CSV has lost; then only its place tells it.
        const std::string_view text = reader.text(name_role);
        const bool is_in_place = row < graph.names.size() && graph.names[row] != text &&
                                 trim(graph.names[row]) == text && !columns_.front()[row];
        const Vertex vertex = is_in_place ? row : finder.at(text, answer.name, reader.line());
        if (columns_.front()[vertex]) {
            reader.fail(excerpt(graph.name(vertex)) + " comes twice; keep one row for it");
        }
        columns_.front()[vertex] = reader.required_number(0);
        for (std::size_t index = 1; index < columns_.size(); ++index) {
            if (reader.has(index)) {
                columns_[index][vertex] = reader.number(index);
            }
        }
    }
}

void Listing::fill_gaps(std::size_t index, const Number& value) {
    std::ranges::replace_if(columns_[index], [](const auto& given) { return !given; }, value);
}

void Listing::split_in_two(std::size_t count) {
    Column& first = columns_.front();
    if (!is_csv_ && first.size() > count) {
        columns_[1].assign(first.begin() + static_cast<std::ptrdiff_t>(count), first.end());
        first.resize(count);
    }
}

std::optional<Verdict> Listing::gap(std::size_t count, std::size_t index) const {
    const Column& given = columns_[index];
    if (given.size() != count) {
        return Verdict{Status::wrong,
                       text_of("the answer has {} numbers{}, but needs {}", given.size(),
                               index == 0 ? "" : " in its second list", count)};
    }
    for (Vertex vertex = 0; vertex < count; ++vertex) {
        if (!given[vertex]) {
            return Verdict{Status::wrong, "the answer has no value for " + graph_.name(vertex)};
        }
    }
    return std::nullopt;
}

Verdict Listing::compare(const std::vector<Expected>& columns) const {
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto& [header, what, values, is_fed] = columns[index];
        for (Vertex vertex = 0; vertex < columns_[index].size(); ++vertex) {
            const std::optional<Number>& given = columns_[index][vertex];
            if (given && !stands_for(*given, values[vertex], !is_fed.empty() && is_fed[vertex])) {
                return {.status = Status::wrong,
                        .message = text_of("{} {} is {}, not {}", what, graph_.name(vertex),
                                           values[vertex], *given),
                        .mismatch = {{vertex, *given, values[vertex]}}};
            }
        }
    }
    return {Status::correct, "the answer matches a proved solution"};
}

}  // namespace potentia::io::detail
